// Brute force: searches whole positions, each a sorted list of heaps, with no Grundy values.
// There are as many positions as partitions of n.
#include "brute.hpp"

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <map>
#include <vector>

constexpr int kReach = 50;

bool mover_wins(std::vector<int> heaps) {
    static std::map<std::vector<int>, bool> known;
    std::sort(heaps.begin(), heaps.end());
    // Heaps of one or two coins can never be split.
    heaps.erase(heaps.begin(), std::upper_bound(heaps.begin(), heaps.end(), 2));
    if (const auto found = known.find(heaps); found != known.end()) return found->second;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
        for (int part = 1; part < heaps[i] - part; ++part) {
            std::vector<int> next = heaps;
            next[i] -= part;
            next.push_back(part);
            if (!mover_wins(next)) return known[heaps] = true;
        }
    }
    return known[heaps] = false;
}

int main() {
    int games;
    std::cin >> games;
    std::vector<int> starts(games);
    for (int& coins : starts) std::cin >> coins;
    toolkit::give_up_if(*std::max_element(starts.begin(), starts.end()) > kReach);
    for (const int coins : starts) std::cout << (mover_wins({coins}) ? "first" : "second") << '\n';
}
