// Generator: SIZE is n. The shape whole is one decreasing window, which has the most inversions.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_windows(argc, argv, 1); }
