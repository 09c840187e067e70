// Validator: n and m, and a map with one A and one B.
#include "toolkit.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const Grid grid = read_map(in, 1000, ".#AB");
        only_cell_with(in, grid, 'A');
        only_cell_with(in, grid, 'B');
    });
}
