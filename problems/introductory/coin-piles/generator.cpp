// Generator: SIZE is t. Up to 100 it also bounds the piles, but for the shape extreme.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kMostCoins = 1'000'000'000;

Integers any_piles(Random& random, long long most) { return random.integers(2, 0, most); }

// On the border of what can be emptied, or just to either side of it.
Integers near_double(Random& random, long long most) {
    const long long smaller = random.integer(0, most / 2);
    return {smaller, std::clamp(2 * smaller + random.integer(-3, 3), 0LL, most)};
}

Integers solvable(Random& random, long long most) {
    const Integers moves = random.integers(2, 0, most / 3);
    return {2 * moves[0] + moves[1], moves[0] + 2 * moves[1]};
}

Integers extreme_piles(Random& random, long long) {
    return extreme_values(random, 2, 0, kMostCoins);
}

auto pairs_of(Integers (*draw)(Random&, long long most)) {
    return [draw](Random& random, long long size) {
        print_line(size);
        for (long long i = 0; i < size; ++i) {
            Integers piles = draw(random, size > 100 ? kMostCoins : size);
            random.shuffle(piles);
            print_line(piles);
        }
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", pairs_of(any_piles)},
                     {"near-double", pairs_of(near_double)},
                     {"solvable", pairs_of(solvable)},
                     {"extreme", pairs_of(extreme_piles)}});
}
