// Generator: SIZE is n. A hash table of just under 20,000 pair sums has 20,753 buckets.
#include "toolkit.hpp"
#include "target_sums.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_target_sums(argc, argv, 4, 20'753); }
