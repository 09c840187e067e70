// Generator: SIZE is n.
#include "toolkit.hpp"
#include "lone_permutation.hpp"

int main(int argc, char** argv) { return toolkit::generate_lone_permutation(argc, argv); }
