// Validator: n and m, and a map with one A and any number of monsters.
#include "toolkit.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { only_cell_with(in, read_map(in, 1000, ".#AM"), 'A'); });
}
