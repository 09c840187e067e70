// Generator: SIZE is the length of the list to sort.
#include "toolkit.hpp"
#include "lone_permutation.hpp"

int main(int argc, char** argv) { return toolkit::generate_lone_permutation(argc, argv); }
