// Brute force: tries the three moves in every heap, and remembers the positions it has solved.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <vector>

using Position = std::vector<int>;

constexpr int kBeyondReach = 77;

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

int main() {
    int games;
    std::cin >> games;
    std::vector<Position> starts(games);
    for (Position& start : starts) {
        int count;
        std::cin >> count;
        start.resize(count);
        for (int& value : start) std::cin >> value;
        if (!within_reach(start)) return kBeyondReach;
    }
    for (const Position& start : starts)
        std::cout << (mover_wins(start) ? "first" : "second") << '\n';
}
