// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostGames = 100'000;

void print_case(Random& random, Integers wishes) {
    random.shuffle(wishes);
    print_line(wishes.size());
    print_line(wishes);
}

// The degrees of a random graph. A large one has the most games allowed.
void graph(Random& random, long long n) {
    const long long pairs = n * (n - 1) / 2;
    const long long games = pairs > kMostGames ? kMostGames : random.integer(0, pairs);
    Integers pair_numbers = random.distinct(games, 0, pairs - 1);
    std::sort(pair_numbers.begin(), pair_numbers.end());
    Integers wishes(n);
    long long player = 1;
    for (const long long number : pair_numbers) {
        while (player * (player + 1) / 2 <= number) ++player;
        ++wishes[player];
        ++wishes[number - player * (player - 1) / 2];
    }
    print_case(random, wishes);
}

void any_wishes(Random& random, long long n) {
    print_case(random, random.integers(n, 0, std::min(n, 2 * kMostGames / n)));
}

// A threshold graph, in which some players meet all the earlier ones. Its degrees allow no other
// answer, and moving a wish to a more eager player allows none.
Integers threshold_degrees(Random& random, long long n) {
    Integers wishes(n);
    long long games = 0;
    for (long long player = 1; player < n; ++player) {
        if (games + player > kMostGames || random.one_in(2)) continue;
        games += player;
        wishes[player] = player;
        for (long long other = 0; other < player; ++other) ++wishes[other];
    }
    return wishes;
}

void tight(Random& random, long long n) { print_case(random, threshold_degrees(random, n)); }

void overtight(Random& random, long long n) {
    Integers wishes = threshold_degrees(random, n);
    std::sort(wishes.begin(), wishes.end());
    const auto least = std::upper_bound(wishes.begin(), wishes.end(), 0);
    if (least != wishes.end()) {
        --*least;
        ++wishes[n - 1 - (n > 6 ? 2 : 0)];  // not the very top, where one look would show it
    }
    print_case(random, wishes);
}

void ones(Random& random, long long n) { print_case(random, Integers(n, 1)); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"graph", graph},
                     {"random", any_wishes},
                     {"ones", ones},
                     {"tight", tight},
                     {"overtight", overtight}});
}
