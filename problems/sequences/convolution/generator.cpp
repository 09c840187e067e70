// Generator: SIZE bounds N and M, and its cube bounds the coefficients, except in the shape "high".
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kHighest = 998'244'352;

long long highest_for(long long size) { return std::min(size * size * size, kHighest); }

void print_factors(Random& random, const Integers& lengths, long long low, long long high) {
    print_line(lengths);
    for (const long long length : lengths) print_line(random.integers(length, low, high));
}

void any_lengths(Random& random, long long size) {
    print_factors(random, random.integers(2, 1, size), 0, highest_for(size));
}

void full(Random& random, long long size) {
    print_factors(random, {size, size}, 0, highest_for(size));
}

// Coefficients just below the modulus, for the largest sums.
void high(Random& random, long long size) {
    print_factors(random, {size, size}, kHighest - size, kHighest);
}

void lopsided(Random& random, long long size) {
    Integers lengths{size, random.integer(1, std::min(size, 3LL))};
    random.shuffle(lengths);
    print_factors(random, lengths, 0, highest_for(size));
}

// Mostly zeros, and so usually at both ends.
void sparse(Random& random, long long size) {
    const Integers lengths = random.integers(2, 1, size);
    print_line(lengths);
    for (const long long length : lengths) {
        Integers coefficients(length);
        for (long long& coefficient : coefficients) {
            if (random.one_in(4)) coefficient = random.integer(1, highest_for(size));
        }
        print_line(coefficients);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_lengths},
                     {"full", full},
                     {"high", high},
                     {"lopsided", lopsided},
                     {"sparse", sparse}});
}
