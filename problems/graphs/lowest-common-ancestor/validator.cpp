// Validator: a tree whose parents are smaller than their children, and pairs u < v.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, queries] = read_line(in, {{"N", 2, 500'000}, {"Q", 1, 500'000}});
        for (long long vertex = 1; vertex < n; ++vertex) {
            if (vertex > 1) in.space();
            in.integer("a parent", 0, vertex - 1);
        }
        in.newline();
        for (long long query = 0; query < queries; ++query) {
            const auto [u, v] = read_line(in, {{"u", 0, n - 1}, {"v", 0, n - 1}});
            in.require(u < v, "u must be smaller than v");
        }
    });
}
