// The input of problems about paying a sum: "n x", and then n different coins, with n up to 100 and
// the other numbers up to a million. Include it after "toolkit.hpp". SIZE is x, give or take one.
#pragma once

#include "toolkit.hpp"

#include <algorithm>

#include "answers.hpp"
#include "sequences.hpp"

namespace toolkit {

inline constexpr long long kMostCoins = 100;
inline constexpr long long kHighestCoin = 1'000'000;

inline void print_coin_case(long long x, const Integers& coins) {
    print_line(coins.size(), x);
    print_line(coins);
}

inline void read_coin_case(Reader& in) {
    const auto [n, x] = read_line(in, {{"n", 1, kMostCoins}, {"x", 1, kHighestCoin}});
    require_distinct(in, read_sequence(in, n, {"c", 1, kHighestCoin}), "the coin");
}

// Few kinds for a small sum, since with many nearly every sum takes one coin.
inline Integers draw_coins(Random& random, long long size, long long highest) {
    const long long kinds = size > 1000 ? kMostCoins : random.integer(1, 4);
    return random.distinct(std::min(kinds, highest), 1, highest);
}

inline void any_coins(Random& random, long long size) {
    print_coin_case(size, draw_coins(random, size, size));
}

// The most work for a table, and the deepest recursion.
inline void small_coins(Random& random, long long size) {
    print_coin_case(size, draw_coins(random, size, std::min(size, 200LL)));
}

// Even coins and an odd sum.
inline void coins_that_cannot_pay(Random& random, long long size) {
    Integers coins = draw_coins(random, size, std::min(size, 500LL));
    for (long long& coin : coins) coin *= 2;
    print_coin_case(size - 1 + size % 2, coins);
}

// Coins far above the sum, which index past the end of a short table.
inline void huge_coins(Random& random, long long size) {
    Integers coins = draw_coins(random, size, std::min(size, kHighestCoin - 1));
    coins[random.integer(0, std::ssize(coins) - 1)] = kHighestCoin;
    print_coin_case(size, coins);
}

// Like generate, with the shapes above and then the problem's own.
template <class... Shapes>
int generate_coin_cases(int argc, char** argv, const Shapes&... more) {
    return generate(argc, argv,
                    {{"random", any_coins},
                     {"small-coins", small_coins},
                     {"no-way", coins_that_cannot_pay},
                     {"huge-coins", huge_coins},
                     more...});
}

}  // namespace toolkit
