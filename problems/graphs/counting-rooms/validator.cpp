// Validator: n and m, and a map of floor and walls.
#include "toolkit.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_map(in, 1000, ".#"); });
}
