// Generator: SIZE is n.
#include "toolkit.hpp"
#include "divisor_values.hpp"

using namespace toolkit;

void one_a_line(Random& random, long long size, SequenceMaker make) {
    print_line(size);
    for (const long long x : make(random, size, 1, 1'000'000)) print_line(x);
}

int main(int argc, char** argv) { return generate_divisor_values(argc, argv, one_a_line); }
