// Validator: t, and t lines with the sides of a grid and two different cells of it.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 100}});
        for (long long i = 0; i < t; ++i) {
            const auto [n, m, y1, x1, y2, x2] = read_line(in, {{"n", 1, 50},
                                                               {"m", 1, 50},
                                                               {"y1", 1, 50},
                                                               {"x1", 1, 50},
                                                               {"y2", 1, 50},
                                                               {"x2", 1, 50}});
            in.require(std::max(y1, y2) <= n && std::max(x1, x2) <= m,
                       "a cell is outside the grid");
            in.require(y1 != y2 || x1 != x2, "the two cells are the same");
        }
    });
}
