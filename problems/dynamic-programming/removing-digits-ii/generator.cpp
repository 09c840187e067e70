// Generator: SIZE bounds n, except in the shape "near-limit".
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

// Small digits, so that the largest digit of the prefix keeps changing.
void low_digits(Random& random, long long size) {
    long long n = 1;
    while (n <= (size - 3) / 10) n = 10 * n + random.integer(0, 3);
    print_line(n);
}

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000'000'000'000'000,
                           Shape{"low-digits", low_digits});
}
