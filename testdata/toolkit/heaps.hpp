// What the games on heaps share: two input formats, and positions close to the line between won
// and lost. Random heaps alone test little, because the mover nearly always wins them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include "generator.hpp"
#include "random.hpp"
#include "reader.hpp"
#include "validator.hpp"

namespace toolkit {

// One heap a game: the number of games, then a line for each.

inline void read_single_heaps(Reader& in, long long most_games, long long largest) {
    const auto [games] = read_line(in, {{"the number of games", 1, most_games}});
    for (long long game = 0; game < games; ++game) read_line(in, {{"the heap", 1, largest}});
}

inline void print_single_heaps(const Integers& heaps) {
    print_line(heaps.size());
    for (const long long heap : heaps) print_line(heap);
}

// A heap in [1, largest] with this remainder, or largest if there is none.
inline long long heap_with_remainder(Random& random, long long largest, long long modulus,
                                     long long remainder) {
    const long long lowest = remainder == 0 ? modulus : remainder;
    if (lowest > largest) return largest;
    return lowest + modulus * random.integer(0, (largest - lowest) / modulus);
}

// Several heaps a game: the number of games, then for each a line with n and a line of n heaps.

// The defaults are those of the CSES games.
struct HeapLimits {
    long long games = 200'000;
    long long heaps_per_game = 200'000;
    long long heaps_in_all = 200'000;
    long long smallest = 1;
    long long largest = 1'000'000'000;
};

inline void read_heap_games(Reader& in, const HeapLimits& limits) {
    const auto [games] = read_line(in, {{"the number of games", 1, limits.games}});
    long long total = 0;
    for (long long game = 0; game < games; ++game) {
        const auto [count] = read_line(in, {{"n", 1, limits.heaps_per_game}});
        total += count;
        in.require(total <= limits.heaps_in_all, "the sum of n is too large");
        in.integers("a heap", count, limits.smallest, limits.largest);
        in.newline();
    }
}

inline void print_heap_games(const std::vector<Integers>& games) {
    print_line(games.size());
    for (const Integers& heaps : games) {
        print_line(heaps.size());
        print_line(heaps);
    }
}

// Plays a winning move of Nim, if there is one, so that the xor is 0. A heap may become empty.
inline void cancel_xor(Integers& heaps) {
    const long long excess = std::accumulate(heaps.begin(), heaps.end(), 0LL, std::bit_xor{});
    for (long long& heap : heaps) {
        if ((heap ^ excess) < heap) {
            heap ^= excess;
            return;
        }
    }
}

// Flips the lowest bit or another one below the leading bit.
inline void flip_one_bit(Random& random, long long& heap) {
    const auto width = static_cast<long long>(std::bit_width(static_cast<std::uint64_t>(heap)));
    heap ^= 1LL << random.integer(0, std::max(width - 2, 0LL));
}

enum class Aim { anything, lost, barely_won };

// Tells the generator how a game is won. Heaps are clamped to their bounds afterwards, so the
// two functions need not mind them; where that matters, mostly at tiny sizes, the aim is missed.
struct HeapGame {
    HeapLimits limits;
    std::function<void(Integers&)> make_lost;
    std::function<void(Random&, Integers&)> spoil;  // a small change that makes a lost position won

    Integers deal(Random& random, long long count, long long size, Aim aim) const {
        const long long largest = std::min(size, limits.largest);
        Integers heaps = random.integers(count, limits.smallest, largest);
        if (aim != Aim::anything) make_lost(heaps);
        if (aim == Aim::barely_won) spoil(random, heaps);
        for (long long& heap : heaps) heap = std::clamp(heap, limits.smallest, largest);
        return heaps;
    }

    // Slower than SIZE, so that a search of all positions can reach heaps of a telling size.
    long long most_heaps(long long size) const {
        return std::min(size / 2 + 1, limits.heaps_per_game);
    }

    // Games of up to `longest` heaps each, about half of them lost, while the limits allow.
    std::vector<Integers> deal_games(Random& random, long long wanted, long long longest,
                                     long long size) const {
        const std::vector aims{Aim::anything, Aim::lost, Aim::lost, Aim::barely_won};
        std::vector<Integers> games;
        long long left = limits.heaps_in_all;
        while (left > 0 && std::ssize(games) < std::min({wanted, size, limits.games})) {
            const long long count = random.integer(1, std::min({longest, left, most_heaps(size)}));
            games.push_back(deal(random, count, size, random.pick(aims)));
            left -= count;
        }
        return games;
    }
};

// A whole generator. Its shapes are random (up to three games), many (short games), singles (the
// most games, of one heap each), and long-lost and long-won (one game with the most heaps).
inline int generate_heap_games(int argc, char** argv, const HeapGame& game) {
    const auto several = [&](long long wanted, long long longest) {
        return [=, &game](Random& random, long long size) {
            print_heap_games(game.deal_games(random, wanted, longest, size));
        };
    };
    const auto one_long = [&](Aim aim) {
        return [=, &game](Random& random, long long size) {
            print_heap_games({game.deal(random, game.most_heaps(size), size, aim)});
        };
    };
    return generate(argc, argv,
                    {{"random", several(3, 50)},
                     {"many", several(game.limits.games, 8)},
                     {"singles", several(game.limits.games, 1)},
                     {"long-lost", one_long(Aim::lost)},
                     {"long-won", one_long(Aim::barely_won)}});
}

}  // namespace toolkit
