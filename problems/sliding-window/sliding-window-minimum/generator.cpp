// Generator: SIZE is n. The shape rising fills the deque, and falling keeps emptying it.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

int main(int argc, char** argv) { return toolkit::generate_streams(argc, argv); }
