// Generator: SIZE bounds N and K, each on its own, so K may exceed N.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kLongestStep = 90;

void print_with_any_step(Random& random, long long size, long long n) {
    print_line(n, random.integer(1, std::min(size, kLongestStep)));
}

void any_ring(Random& random, long long size) {
    print_with_any_step(random, size, random.integer(1, size));
}

// Small rings, which the count laps, are as likely as large ones.
void any_magnitude(Random& random, long long size) {
    print_with_any_step(random, size, random.any_magnitude(1, size));
}

void largest(Random& random, long long size) { print_with_any_step(random, size, size); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_ring}, {"any-magnitude", any_magnitude}, {"largest", largest}});
}
