// Validator: n, and n rectangles of positive area, each by its lower left and upper right corners.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        constexpr long long kReach = 1'000'000;
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            const Integers corners = in.integers("a coordinate", 4, -kReach, kReach);
            in.require(corners[0] < corners[2] && corners[1] < corners[3],
                       "the second corner must be right of the first and above it");
            in.newline();
        }
    });
}
