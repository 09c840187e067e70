// Generator: SIZE is n. A hash table of 5000 values has 5087 buckets.
#include "toolkit.hpp"
#include "target_sums.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_target_sums(argc, argv, 3, 5087); }
