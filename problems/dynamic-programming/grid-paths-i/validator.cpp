// Validator: n, and n rows of free and blocked cells.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 1000}});
        read_grid(in, n, n, ".*");
    });
}
