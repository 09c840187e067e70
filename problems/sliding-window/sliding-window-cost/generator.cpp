// Generator: SIZE is n. The shape extreme gives the largest costs, and many copies of the median.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_windows(argc, argv, 1); }
