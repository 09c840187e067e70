// Generator: SIZE bounds t and n.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

long long any(Random& random, long long size) { return random.integer(1, size); }

long long triangle_at_most(long long limit) {
    const long long k = (integer_root(8 * limit + 1, 2) - 1) / 2;
    return k * (k + 1) / 2;
}

// A triangle number, or a neighbour of one.
long long one_term(Random& random, long long size) {
    const long long term = triangle_at_most(any(random, size));
    return std::clamp(term + random.integer(-1, 1), 1LL, size);
}

// Half of the time the terms are equal, which two pointers find last.
long long two_terms(Random& random, long long size) {
    const long long first = triangle_at_most(any(random, size) / 2);
    const long long second = random.one_in(2) ? first : triangle_at_most(any(random, size) / 2);
    return std::max(1LL, first + second);
}

// 4n + 1 is a large prime: trial division has no early exit.
long long prime(Random& random, long long size) {
    long long n = size - random.integer(0, size / 100);
    while (!is_prime(4 * n + 1)) --n;
    return n;
}

// The largest prime of the form 4k + 3 up to limit, or else 3.
long long three_modulo_four(long long limit) {
    while (limit > 3 && (limit % 4 != 3 || !is_prime(limit))) --limit;
    return std::max(limit, 3LL);
}

// 4n + 1 is the product of two primes 4k + 3 near its root. Unless they are equal the answer is 3,
// and neither trial division nor two pointers can tell before the very end.
long long two_primes(Random& random, long long size) {
    const long long root = integer_root(4 * size + 1, 2);
    const long long first = three_modulo_four(root - random.any_magnitude(0, root / 2));
    const long long second = three_modulo_four((4 * size + 1) / first);
    return std::min(size, first * (random.one_in(10) ? first : second) / 4);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", queries_of(100, any)},
                     {"one-term", queries_of(100, one_term)},
                     {"two-terms", queries_of(100, two_terms)},
                     {"prime", queries_of(100, prime)},
                     {"two-primes", queries_of(100, two_primes)}});
}
