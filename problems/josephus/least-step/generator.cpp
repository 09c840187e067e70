// Generator: SIZE bounds the number of lines and n, as far as 3 <= n <= 149 allows.
#include "toolkit.hpp"
#include "rings.hpp"

using namespace toolkit;

long long most_cities(long long size) { return std::clamp(size, 3LL, 149LL); }

void few(Random& random, long long size) {
    const long long lines = random.integer(1, std::min(size, 5LL));
    print_until_zero(random.integers(lines, 3, most_cities(size)));
}

// There are few enough legal values to ask for them all.
void every_ring(Random& random, long long size) {
    print_until_zero(random.permutation(most_cities(size) - 2, 3));
}

void many(Random& random, long long size) {
    print_until_zero(random.integers(size, 3, most_cities(size)));
}

// The slowest input: every line asks for one of the ten largest rings.
void largest(Random& random, long long size) {
    const long long most = most_cities(size);
    print_until_zero(random.integers(size, std::max(most - 9, 3LL), most));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", few}, {"every-ring", every_ring}, {"many", many}, {"largest", largest}});
}
