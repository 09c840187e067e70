// Generator: SIZE bounds n, but for the shape near-limit.
#include "toolkit.hpp"
#include "primes.hpp"
#include "single_number.hpp"

using namespace toolkit;

// r * r or r * (r + 1), or one less: where the small divisors meet the large ones.
void near_square(Random& random, long long size) {
    const long long root = integer_root(size, 2) - 1;
    const long long product = root * (root + random.integer(0, 1));
    print_line(std::max(1LL, product - random.integer(0, 1)));
}

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000'000'000, Shape{"near-square", near_square});
}
