// Validator: eight rows of eight squares.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_grid(in, 8, 8, ".*"); });
}
