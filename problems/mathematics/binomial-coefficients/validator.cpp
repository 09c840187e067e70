// Validator: n, and n pairs with b at most a.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            const auto [a, b] = read_line(in, {{"a", 0, 1'000'000}, {"b", 0, 1'000'000}});
            in.require(b <= a, "b is above a");
        }
    });
}
