// Brute force: tries every smaller size for every heap, and remembers the positions it has solved.
#include <algorithm>
#include <map>

#include "brute_heaps.hpp"

using toolkit::Position;

// At most about 20,000 sorted positions.
bool within_reach(const Position& heaps) {
    return heaps.size() <= 5 && *std::max_element(heaps.begin(), heaps.end()) <= 15;
}

bool mover_wins(Position heaps) {
    static std::map<Position, bool> known;
    std::sort(heaps.begin(), heaps.end());
    if (known.count(heaps) > 0) return known[heaps];
    bool wins = false;
    for (int& heap : heaps) {
        const int before = heap;
        for (heap = 0; heap < before && !wins; ++heap) wins = !mover_wins(heaps);
        heap = before;
    }
    return known[heaps] = wins;
}

int main() { toolkit::answer_heap_games(within_reach, mover_wins); }
