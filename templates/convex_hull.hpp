// The convex hull, counterclockwise from the least point by (x, y), with each point at most once.
// Collinear input gives its two ends, or with Collinear::kKeep all its points, in ascending order.
// Coordinates are at most 10^9 in size. Andrew's monotone chain: O(n log n).
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "point.hpp"

namespace rt {

// What becomes of the points that lie on an edge of the hull, between its corners.
enum class Collinear { kDrop, kKeep };

inline std::vector<Point> convex_hull(std::vector<Point> points,
                                      Collinear collinear = Collinear::kDrop) {
    std::sort(points.begin(), points.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() <= 2) return points;
    const bool keep = collinear == Collinear::kKeep;
    const auto in_line = [&](Point point) { return orientation(points[0], points[1], point) == 0; };
    if (keep && std::all_of(points.begin(), points.end(), in_line)) return points;

    const int least_turn = keep ? 0 : 1;
    std::vector<Point> hull;
    for (int chain = 0; chain < 2; ++chain) {  // the lower, then the upper
        const std::size_t finished = hull.size();
        for (const Point point : points) {
            while (hull.size() >= finished + 2 &&
                   orientation(hull[hull.size() - 2], hull.back(), point) < least_turn) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();  // the other chain starts with it
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

}  // namespace rt
