// Generator: SIZE is n. Many random values reach 2^30 - 1, so the telling shapes are those of low
// rank.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

int main(int argc, char** argv) { return toolkit::generate_xor_values(argc, argv, 1'000'000'000); }
