// Generator: SIZE bounds both N and the number of games.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostGames = 1000;

void print_games(const Integers& starts) {
    print_line(starts.size());
    for (const long long n : starts) print_line(n);
}

void few_games(Random& random, long long size) {
    const long long games = random.integer(1, std::min(size, 3LL));
    print_games(random.integers(games, 1, size));
}

// As many games as allowed, with N of every magnitude.
void many_games(Random& random, long long size) {
    Integers starts(std::min(size, kMostGames));
    for (long long& n : starts) n = random.any_magnitude(1, size);
    print_games(starts);
}

// The largest values of N, each once, where testing a move for primality costs most.
void largest(Random& random, long long size) {
    const long long games = std::min(size, kMostGames);
    print_games(random.permutation(games, size - games + 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", few_games}, {"many", many_games}, {"largest", largest}});
}
