// Generator: SIZE bounds n and q. The shape "full" has the largest rectangles and counts.
#include "toolkit.hpp"
#include "grid_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_grid_queries(argc, argv, GridQueries::fixed); }
