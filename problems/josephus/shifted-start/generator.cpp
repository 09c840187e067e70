// Generator: SIZE bounds k, the number of games and n, which is at least 2.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostGames = 99;

// One game for each ring size, with k in [least_step, size].
void print_games(Random& random, const Integers& rings, long long least_step, long long size) {
    for (const long long stones : rings) {
        const long long n = std::max(stones, 2LL);
        const long long k = random.integer(least_step, size);
        print_line(n, k, random.integer(1, n));
    }
    print_line(0, 0, 0);
}

void any_games(Random& random, long long size) {
    const long long games = random.integer(1, std::min(size, 5LL));
    print_games(random, random.integers(games, 1, size), 1, size);
}

// Small rings and long steps, where m - k is far below -n.
void long_step(Random& random, long long size) {
    const Integers rings = random.integers(std::min(size, kMostGames), 1, std::min(size, 20LL));
    print_games(random, rings, (size + 1) / 2, size);
}

void largest(Random& random, long long size) {
    print_games(random, Integers(std::min(size, kMostGames), size), (size + 1) / 2, size);
}

// Both n and k at their largest, in as many games as allowed.
void full_lap(Random& random, long long size) {
    print_games(random, Integers(std::min(size, kMostGames), size), size, size);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_games},
                     {"long-step", long_step},
                     {"largest", largest},
                     {"full-lap", full_lap}});
}
