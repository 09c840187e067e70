// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"
#include "glued_blocks.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_glued_blocks(argc, argv); }
