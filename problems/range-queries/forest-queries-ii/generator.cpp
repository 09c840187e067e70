// Generator: SIZE bounds n and q. A square is often changed twice running.
#include "toolkit.hpp"
#include "grid_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_grid_queries(argc, argv, GridQueries::toggled); }
