// Generator: SIZE is n. Every window of the shape sorted is a tie that its oldest value wins.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_windows(argc, argv, 1); }
