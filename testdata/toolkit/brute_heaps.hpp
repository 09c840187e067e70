// The main of a brute force for games on several heaps, in the format of read_heap_games.
#pragma once

#include <iostream>
#include <vector>

#include "brute.hpp"

namespace toolkit {

using Position = std::vector<int>;

// Prints "first" or "second" for each game. Gives up before any search if one is beyond reach.
template <class WithinReach, class MoverWins>
void answer_heap_games(WithinReach within_reach, MoverWins mover_wins, std::istream& in = std::cin,
                       std::ostream& out = std::cout) {
    int games;
    in >> games;
    std::vector<Position> starts(games);
    for (Position& start : starts) {
        int count;
        in >> count;
        start.resize(count);
        for (int& heap : start) in >> heap;
        give_up_if(!within_reach(start));
    }
    for (const Position& start : starts) out << (mover_wins(start) ? "first" : "second") << '\n';
}

}  // namespace toolkit
