// Brute force: tries every smaller size for every heap, and remembers the positions it has solved.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

using Position = std::vector<int>;

constexpr int kBeyondReach = 77;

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
