// Generator: at most SIZE children. Near a power of two the laps are nearly all of one parity.
#include "toolkit.hpp"
#include "rings.hpp"

int main(int argc, char** argv) { return toolkit::generate_ring(argc, argv); }
