// Generator: a row of at most SIZE numbers. The bits of n are the parities of the sweeps.
#include "toolkit.hpp"
#include "rings.hpp"

int main(int argc, char** argv) { return toolkit::generate_ring(argc, argv); }
