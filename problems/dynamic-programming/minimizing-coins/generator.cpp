// Generator: SIZE is x, give or take one.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000;

void print_case(long long x, const Integers& coins) {
    print_line(coins.size(), x);
    print_line(coins);
}

// Few kinds for a small sum, since with many nearly every sum takes one coin.
Integers draw_coins(Random& random, long long size, long long highest) {
    const long long kinds = size > 1000 ? 100 : random.integer(1, 4);
    return random.distinct(std::min(kinds, highest), 1, highest);
}

void any_coins(Random& random, long long size) { print_case(size, draw_coins(random, size, size)); }

// The most work for a table, and the deepest recursion.
void small_coins(Random& random, long long size) {
    print_case(size, draw_coins(random, size, std::min(size, 200LL)));
}

// Even coins and an odd sum.
void no_way(Random& random, long long size) {
    Integers coins = draw_coins(random, size, std::min(size, 500LL));
    for (long long& coin : coins) coin *= 2;
    print_case(size - 1 + size % 2, coins);
}

// Two halves pay the sum, but the largest coin leaves a rest that only ones can pay.
void greedy_trap(Random& random, long long size) {
    const long long half = std::max(2LL, size / 2);
    print_case(2 * half, {half, 1, half + random.integer(1, half / 2)});
}

// Coins far above the sum, which index past the end of a short table.
void huge_coins(Random& random, long long size) {
    Integers coins = draw_coins(random, size, std::min(size, kHighest - 1));
    coins[random.integer(0, std::ssize(coins) - 1)] = kHighest;
    print_case(size, coins);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_coins},
                     {"small-coins", small_coins},
                     {"no-way", no_way},
                     {"greedy-trap", greedy_trap},
                     {"huge-coins", huge_coins}});
}
