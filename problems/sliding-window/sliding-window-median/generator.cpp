// Generator: SIZE is n. In the shape zigzag, the values enter on either side of the median in turn.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_windows(argc, argv, 1); }
