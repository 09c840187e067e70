// Validator: n and m, and n rows of m letters from A to C.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 500}, {"m", 1, 500}});
        read_grid(in, n, m, "ABC");
    });
}
