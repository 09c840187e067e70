// Brute force: tries every choice of non-empty heaps, and remembers the positions it has solved.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <vector>

using Position = std::vector<int>;

constexpr int kBeyondReach = 77;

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
