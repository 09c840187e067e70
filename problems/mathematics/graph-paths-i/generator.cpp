// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"
#include "fixed_walks.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_fixed_walks(argc, argv, Steps::plain); }
