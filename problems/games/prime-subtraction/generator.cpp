// Generator: SIZE bounds N. Only the "many" shapes have more than three games, so that timing an
// approach by SIZE measures its search and not its reading.
#include "toolkit.hpp"

using namespace toolkit;

void print_games(const Integers& starts) {
    print_line(starts.size());
    for (const long long n : starts) print_line(n);
}

void few_games(Random& random, long long size) {
    const long long games = random.integer(1, 3);
    print_games(random.integers(games, 1, size));
}

// The largest N from which the mover loses: a search has to refute every first move.
void losing(Random&, long long size) { print_games({size - (size - 1) % 4}); }

// Reaches the limit of 10^6 games at the largest SIZE.
void many_games(Random& random, long long size) {
    print_games(random.integers(std::max(1LL, size / 1000), 1, size));
}

// As many games, on the largest values of N, each once.
void many_highest(Random& random, long long size) {
    const long long games = std::max(1LL, size / 1000);
    print_games(random.permutation(games, size - games + 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", few_games},
                     {"losing", losing},
                     {"many", many_games},
                     {"many-highest", many_highest}});
}
