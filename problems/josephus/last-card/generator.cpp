// Generator: a deck of at most SIZE cards. Just past a power of two the answer drops to 2.
#include "toolkit.hpp"
#include "rings.hpp"

int main(int argc, char** argv) { return toolkit::generate_ring(argc, argv); }
