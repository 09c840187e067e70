// Generator: SIZE is n. The shape colliding aims at hash tables.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_windows(argc, argv, 1); }
