// Validator: n, and n rows of n cells.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100}});
        read_grid(in, n, n, ".o");
    });
}
