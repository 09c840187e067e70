// Validator: the sides of the forest, and its rows.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 1000}, {"m", 1, 1000}});
        read_grid(in, n, m, ".*");
    });
}
