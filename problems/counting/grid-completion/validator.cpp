// Validator: n, and a grid in which no row or column repeats a letter.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 2, 500}});
        const Grid grid = read_grid(in, n, n, ".AB");
        for (const Grid& lines : {grid, transposed(grid)}) {
            for (const std::string& line : lines) {
                in.require(line.find('A') == line.rfind('A'), "a row or column has two As");
                in.require(line.find('B') == line.rfind('B'), "a row or column has two Bs");
            }
        }
    });
}
