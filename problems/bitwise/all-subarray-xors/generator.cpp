// Generator: SIZE is n. Many random values give every xor; sparse-prefixes leaves irregular gaps,
// and equal gives the largest counts.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

int main(int argc, char** argv) { return toolkit::generate_xor_values(argc, argv, 1'000'000); }
