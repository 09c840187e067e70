// Generator: SIZE bounds n, and its square bounds k.
#include "toolkit.hpp"

using namespace toolkit;

void print_clamped(long long n, long long k) {
    const long long most = n < 30 ? (1LL << n) - 1 : 1'000'000'000;
    print_line(n, std::clamp(k, 1LL, most));
}

// The sum stops somewhere inside the row of Pascal's triangle.
void within_row(Random& random, long long size) {
    const long long n = random.integer((size + 1) / 2, size);
    print_clamped(n, random.integer(1, n));
}

// Around the point from which every seat can win.
void near_n(Random& random, long long size) { print_clamped(size, size + random.integer(-3, 1)); }

void any_k(Random& random, long long size) {
    print_clamped(size, random.any_magnitude(1, size * size));
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", within_row}, {"near-n", near_n}, {"any-k", any_k}});
}
