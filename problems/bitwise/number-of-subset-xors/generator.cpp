// Generator: SIZE is n. The shape late-rank gains its last basis member from the last value.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

int main(int argc, char** argv) { return toolkit::generate_xor_values(argc, argv, 1'000'000'000); }
