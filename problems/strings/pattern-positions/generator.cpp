// Generator: SIZE is n, and the patterns have up to 5 * SIZE letters.
#include "toolkit.hpp"
#include "pattern_lists.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_pattern_lists(argc, argv); }
