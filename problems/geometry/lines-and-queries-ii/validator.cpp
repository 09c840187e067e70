// Validator: n, and n operations: a line with its range, or a query.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        constexpr long long kMost = 1'000'000'000;
        constexpr long long kWidth = 100'000;
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        for (long long i = 0; i < n; ++i) {
            const long long type = in.integer("the type", 1, 2);
            in.space();
            if (type == 2) {
                read_line(in, {{"x", 0, kWidth}});
                continue;
            }
            const auto [a, b, l, r] = read_line(
                in,
                {{"a", -kMost, kMost}, {"b", -kMost, kMost}, {"l", 0, kWidth}, {"r", 0, kWidth}});
            in.require(l <= r, "l is greater than r");
        }
    });
}
