// Generator: SIZE bounds n.
#include "toolkit.hpp"
#include "single_number.hpp"

int main(int argc, char** argv) { return toolkit::generate_number(argc, argv, 1, 500); }
