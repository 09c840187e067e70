// Validator: n and m, and n rows of m colours.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 500}, {"m", 1, 500}});
        read_grid(in, n, m, "ABCD");
    });
}
