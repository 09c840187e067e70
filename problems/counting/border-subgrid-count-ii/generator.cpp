// Generator: SIZE is n.
#include "toolkit.hpp"
#include "lettered_squares.hpp"

int main(int argc, char** argv) { return toolkit::generate_lettered_square(argc, argv); }
