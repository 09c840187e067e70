// Generator: SIZE is t. Up to 100 it also bounds n by SIZE + 1 and most k by its cube; beyond that,
// both take their whole range.
#include "toolkit.hpp"
#include "divisor_values.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

auto tests_of(long long (*draw_k)(Random&, long long high), bool longest = false) {
    return [=](Random& random, long long t) {
        const long long most_n = t > 100 ? kHighest : t + 1;
        print_line(t);
        for (long long i = 0; i < t; ++i) {
            const long long n = longest ? most_n : random.integer(2, most_n);
            print_line(n, draw_k(random, t > 100 ? kHighest : t * t * t));
        }
    };
}

long long any_k(Random& random, long long high) { return random.integer(1, high); }

long long smooth(Random& random, long long high) { return smooth_values(random, 1, 1, high)[0]; }

const Integers kPrimes = all_primes(31'622);  // their squares are at most kHighest

// At every size a prime near the limit: the longest trial division.
long long large_prime(Random& random, long long) {
    for (long long k = kHighest - random.integer(0, 1'000'000);; --k) {
        if (std::none_of(kPrimes.begin(), kPrimes.end(), [k](long long p) { return k % p == 0; }))
            return k;
    }
}

long long prime_square(Random& random, long long) {
    const long long p = random.pick(kPrimes);
    return p * p;
}

// At every size long arrays, and a k with many primes, whose counts overflow when multiplied.
void extreme(Random& random, long long t) {
    print_line(t);
    for (long long i = 0; i < t; ++i) {
        const long long n = kHighest - random.integer(0, 9);
        print_line(n, 2310 * random.integer(1, kHighest / 2310));
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", tests_of(any_k)},
                     {"smooth", tests_of(smooth)},
                     {"primes", tests_of(large_prime)},
                     {"prime-squares", tests_of(prime_square)},
                     {"long", tests_of(any_k, true)},
                     {"extreme", extreme}});
}
