// Generator: SIZE is n. The shape whole gives the largest sums.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_streams(argc, argv); }
