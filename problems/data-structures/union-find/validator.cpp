// Validator: N and Q in [1, 200000], then Q lines "t u v" with t 0 or 1 and two vertices.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, queries] = read_line(in, {{"N", 1, 200'000}, {"Q", 1, 200'000}});
        for (long long query = 0; query < queries; ++query) {
            read_line(in, {{"t", 0, 1}, {"u", 0, n - 1}, {"v", 0, n - 1}});
        }
    });
}
