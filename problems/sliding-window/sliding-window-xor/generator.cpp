// Generator: SIZE is n. The shapes are the streams of fixed_windows.hpp.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_streams(argc, argv); }
