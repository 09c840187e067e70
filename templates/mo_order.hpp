// Mo's algorithm: orders q half-open ranges within [0, n) so that a window which visits them all
// moves its ends O(n sqrt(q)) steps in total. O(q log q) to order them.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace rt {

// The indices of the ranges, in the order in which to visit them.
inline std::vector<int> mo_order(const std::vector<std::pair<int, int>>& ranges) {
    int extent = 0;
    for (const auto& range : ranges) {
        assert(0 <= range.first && range.first <= range.second);
        extent = std::max(extent, range.second);
    }
    const double blocks = std::sqrt(static_cast<double>(ranges.size()) + 1);
    const int width = std::max(1, static_cast<int>(extent / blocks));
    // The end sweeps forth in one block of begins, and back in the next.
    std::vector<std::pair<int, int>> keys;
    for (const auto& [begin, end] : ranges) {
        keys.emplace_back(begin / width, begin / width % 2 == 0 ? end : -end);
    }
    std::vector<int> order(ranges.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) { return keys[a] < keys[b]; });
    return order;
}

// Moves a window, empty at first, by enter(position) and leave(position), and calls answer(i) when
// it equals ranges[i]. Only a position that is in the window leaves it.
template <class Enter, class Leave, class Answer>
void mo_sweep(const std::vector<std::pair<int, int>>& ranges, Enter enter, Leave leave,
              Answer answer) {
    int low = 0;
    int high = 0;
    for (const int index : mo_order(ranges)) {
        const auto [begin, end] = ranges[index];
        while (low > begin) enter(--low);
        while (high < end) enter(high++);
        while (low < begin) leave(low++);
        while (high > end) leave(--high);
        answer(index);
    }
}

}  // namespace rt
