// Generator: SIZE bounds both n and the number of games.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

long long most_games(long long size) { return std::min(size, 100'000LL); }

void one_game(Random& random, long long size) { print_single_heaps({random.integer(1, size)}); }

// Heaps of every magnitude, as all the lost ones are small.
void many_games(Random& random, long long size) {
    Integers heaps(most_games(size));
    for (long long& heap : heaps) heap = random.any_magnitude(1, size);
    print_single_heaps(heaps);
}

// The largest heaps, each once. Up to SIZE 10^5 that is all of them, which exposes any wrong
// cutoff.
void top_run(Random& random, long long size) {
    print_single_heaps(random.permutation(most_games(size), size - most_games(size) + 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", one_game}, {"many", many_games}, {"top", top_run}});
}
