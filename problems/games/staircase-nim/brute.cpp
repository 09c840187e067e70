// Brute force: tries every shift from every stair, and remembers the positions it has solved.
#include <cstddef>
#include <map>
#include <numeric>

#include "brute_heaps.hpp"

using toolkit::Position;

// At most about 80,000 ways to place the balls that can still move.
bool within_reach(const Position& stairs) {
    return stairs.size() <= 6 && std::accumulate(stairs.begin() + 1, stairs.end(), 0LL) <= 21;
}

bool mover_wins(Position stairs) {
    static std::map<Position, bool> known;
    stairs[0] = 0;  // these balls never move again
    if (const auto found = known.find(stairs); found != known.end()) return found->second;
    for (std::size_t from = 1; from < stairs.size(); ++from) {
        for (Position next = stairs; next[from] > 0;) {
            --next[from];
            ++next[from - 1];
            if (!mover_wins(next)) return known[stairs] = true;
        }
    }
    return known[stairs] = false;
}

int main() { toolkit::answer_heap_games(within_reach, mover_wins); }
