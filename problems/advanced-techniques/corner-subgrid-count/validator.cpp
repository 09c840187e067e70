// Validator: n, and n rows of n zeros and ones.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 3000}});
        read_grid(in, n, n, "01");
    });
}
