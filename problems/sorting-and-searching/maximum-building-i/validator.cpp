// Validator: n and m, and n rows of m squares.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 1000}, {"m", 1, 1000}});
        read_grid(in, n, m, ".*");
    });
}
