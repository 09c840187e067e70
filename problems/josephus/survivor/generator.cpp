// Generator: "N K" with K <= N <= SIZE. A short step lets the brute force reach a large ring.
#include "toolkit.hpp"
#include "rings.hpp"

int main(int argc, char** argv) { return toolkit::generate_ring_and_step(argc, argv); }
