// Generator: SIZE bounds the number of subsequences, except in the shape "near-limit".
#include "toolkit.hpp"
#include "single_number.hpp"

int main(int argc, char** argv) { return toolkit::generate_number(argc, argv, 1, 1'000'000); }
