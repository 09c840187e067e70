// Generator: "N K" with K <= N <= SIZE. A long step laps the shrinking ring many times.
#include "toolkit.hpp"
#include "rings.hpp"

int main(int argc, char** argv) { return toolkit::generate_ring_and_step(argc, argv); }
