// What the generators and validators of knockout tournaments share. In every round players 1 and 2,
// 3 and 4, ... meet, and the winners keep their order. Include it after "toolkit.hpp".
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "random.hpp"
#include "reader.hpp"

namespace toolkit {

// The rounds that a bracket of this many players takes, with byes where they are needed.
inline int rounds_for(long long players) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(players - 1)));
}

// The rounds of the largest bracket without byes that has at most size players, but at least 1.
inline int rounds_within(long long size) { return std::max(1, rounds_for(size + 1) - 1); }

// Two of the players 1..players, about as likely to meet in an early round as in a late one.
inline Integers rivals_of_any_round(Random& random, long long players) {
    while (true) {
        const long long half = 1LL << random.integer(0, rounds_for(players) - 1);
        const long long seat = random.integer(0, players - 1);
        const long long other = seat ^ random.integer(half, 2 * half - 1);
        if (other < players) return {seat + 1, other + 1};
    }
}

// Two players with consecutive numbers, in either order, at the end of a sub-bracket of any size.
inline Integers rivals_across_border(Random& random, long long players) {
    const long long width = 1LL << random.integer(0, rounds_for(players) - 1);
    const long long last = width * random.integer(1, (players - 1) / width);
    return random.permutation(2, last);
}

// Reads the line "n a b", where a and b are different players among n, and returns n.
inline long long read_rivals(Reader& in, long long most_players) {
    const long long players = in.integer("n", 2, most_players);
    in.space();
    const Integers rivals = in.integers("a rival", 2, 1, players);
    in.require(rivals[0] != rivals[1], "a and b are equal");
    in.newline();
    return players;
}

// By how much the likeliest champion's chance exceeds the next one. Player i beats player j with
// chance odds[i][j] / certain, and the number of players is a power of two, at least 2.
inline double favourites_lead(const std::vector<Integers>& odds, long long certain) {
    std::vector<double> chances(odds.size(), 1);
    for (std::size_t half = 1; half < odds.size(); half *= 2) {
        std::vector<double> next(odds.size());
        for (std::size_t i = 0; i < odds.size(); ++i) {
            for (std::size_t flip = half; flip < 2 * half; ++flip) {
                next[i] += chances[i ^ flip] * static_cast<double>(odds[i][i ^ flip]);
            }
            next[i] *= chances[i] / static_cast<double>(certain);
        }
        chances = next;
    }
    std::sort(chances.begin(), chances.end(), std::greater<>());
    return chances[0] - chances[1];
}

}  // namespace toolkit
