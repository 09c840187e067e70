// Generator: SIZE bounds both N and the number of games.
#include "toolkit.hpp"
#include "heaps.hpp"

using namespace toolkit;

constexpr long long kMostGames = 10'000;

void few_games(Random& random, long long size) {
    print_single_heaps(random.integers(std::min(size, 3LL), 1, size));
}

void many_games(Random& random, long long size) {
    print_single_heaps(random.integers(std::min(size, kMostGames), 1, size));
}

// Only lost games, where a search for a winning divisor never stops early.
void odd_games(Random& random, long long size) {
    Integers starts(std::min(size, kMostGames));
    for (long long& n : starts) n = heap_with_remainder(random, size, 2, 1);
    print_single_heaps(starts);
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", few_games}, {"many", many_games}, {"odd", odd_games}});
}
