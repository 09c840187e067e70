// Brute force: tries the three moves in every heap, and remembers the positions it has solved.
#include <algorithm>
#include <cstddef>
#include <map>

#include "brute_heaps.hpp"

using toolkit::Position;

// At most about 26,000 sorted positions.
bool within_reach(const Position& heaps) {
    return heaps.size() <= 5 && *std::max_element(heaps.begin(), heaps.end()) <= 16;
}

bool mover_wins(Position heaps) {
    static std::map<Position, bool> known;
    std::sort(heaps.begin(), heaps.end());
    if (const auto found = known.find(heaps); found != known.end()) return found->second;
    for (const int taken : {1, 2, 3}) {
        for (std::size_t i = 0; i < heaps.size(); ++i) {
            Position next = heaps;
            next[i] -= taken;
            if (next[i] >= 0 && !mover_wins(next)) return known[heaps] = true;
        }
    }
    return known[heaps] = false;
}

int main() { toolkit::answer_heap_games(within_reach, mover_wins); }
