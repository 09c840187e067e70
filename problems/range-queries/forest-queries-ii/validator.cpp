// Validator: n and q, the forest, and q changes or rectangles.
#include "toolkit.hpp"
#include "grid_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_grid_queries(in, GridQueries::toggled); });
}
