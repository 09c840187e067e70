// Generator: SIZE bounds the side of the board, which is at least 4.
#include "toolkit.hpp"
#include "single_number.hpp"

int main(int argc, char** argv) { return toolkit::generate_number(argc, argv, 4, 1000); }
