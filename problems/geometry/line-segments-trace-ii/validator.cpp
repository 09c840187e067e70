// Validator: n and m, and n segments from left to right with integer slopes.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        constexpr long long kTop = 1'000'000'000;
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            const auto [x1, y1, x2, y2] =
                read_line(in, {{"x1", 0, m}, {"y1", 0, kTop}, {"x2", 0, m}, {"y2", 0, kTop}});
            in.require(x1 < x2, "x1 is not less than x2");
            in.require((y2 - y1) % (x2 - x1) == 0, "the slope is not an integer");
        }
    });
}
