// Generator: one table of at most SIZE knights.
#include "toolkit.hpp"
#include "rings.hpp"

int main(int argc, char** argv) { return toolkit::generate_ring(argc, argv); }
