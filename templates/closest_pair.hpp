// Two points at the least Euclidean distance, among at least two. Points may repeat.
// Coordinates are at most 10^9 in size. Divide and conquer, bottom up: O(n log n).
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "point.hpp"

namespace rt {

struct ClosestPair {
    long long squared_distance;
    int first;  // indices into the points, with first < second
    int second;
};

inline ClosestPair closest_pair(const std::vector<Point>& points) {
    const int n = static_cast<int>(points.size());
    assert(n >= 2);
    struct Entry {
        Point point;
        int index;
    };
    std::vector<Entry> entries(n);
    for (int i = 0; i < n; ++i) {
        assert(points[i].within(kMaxCoordinate));
        entries[i] = {points[i], i};
    }
    std::sort(entries.begin(), entries.end(),
              [](const Entry& a, const Entry& b) { return a.point.x < b.point.x; });
    std::vector<long long> sorted_x(n);
    for (int i = 0; i < n; ++i) sorted_x[i] = entries[i].point.x;

    ClosestPair best = {squared_distance(points[0], points[1]), 0, 1};
    const auto close_by = [&](long long gap) { return gap * gap < best.squared_distance; };
    const auto lower = [](const Entry& a, const Entry& b) { return a.point.y < b.point.y; };
    std::vector<Entry> merged(n);
    std::vector<Entry> strip;  // the points near the line between two blocks, by y
    for (int width = 1; width < n; width *= 2) {
        for (int begin = 0; begin < n; begin += 2 * width) {
            const int middle = std::min(begin + width, n);
            const int end = std::min(middle + width, n);
            const Entry* from = entries.data();
            std::merge(from + begin, from + middle, from + middle, from + end,
                       merged.begin() + begin, lower);
            strip.clear();
            for (int i = begin; i < end; ++i) {
                const auto [point, index] = merged[i];
                if (!close_by(point.x - sorted_x[middle - 1])) continue;
                // No two points of one block are near, so this meets only a few.
                for (auto other = strip.rbegin(); other != strip.rend(); ++other) {
                    if (!close_by(point.y - other->point.y)) break;
                    const long long squared = squared_distance(point, other->point);
                    if (squared >= best.squared_distance) continue;
                    best = {squared, std::min(index, other->index), std::max(index, other->index)};
                }
                strip.push_back(merged[i]);
            }
        }
        entries.swap(merged);
    }
    return best;
}

}  // namespace rt
