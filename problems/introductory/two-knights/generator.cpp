// Generator: SIZE bounds the side of the largest board.
#include "toolkit.hpp"
#include "single_number.hpp"

int main(int argc, char** argv) { return toolkit::generate_number(argc, argv, 1, 10'000); }
