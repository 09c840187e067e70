// Brute force: tries every choice of non-empty heaps, and remembers the positions it has solved.
#include <algorithm>
#include <cstddef>
#include <map>

#include "brute_heaps.hpp"

using toolkit::Position;

// At most about 6,000 sorted positions, with 31 choices each.
bool within_reach(const Position& heaps) {
    return heaps.size() <= 5 && *std::max_element(heaps.begin(), heaps.end()) <= 12;
}

bool mover_wins(Position heaps) {
    static std::map<Position, bool> known;
    heaps.erase(std::remove(heaps.begin(), heaps.end(), 0), heaps.end());
    std::sort(heaps.begin(), heaps.end());
    if (const auto found = known.find(heaps); found != known.end()) return found->second;
    for (int chosen = 1; chosen < 1 << heaps.size(); ++chosen) {
        Position next = heaps;
        for (std::size_t i = 0; i < next.size(); ++i) next[i] -= chosen >> i & 1;
        if (!mover_wins(next)) return known[heaps] = true;
    }
    return known[heaps] = false;
}

int main() { toolkit::answer_heap_games(within_reach, mover_wins); }
