// Exact tests on segments, which include both ends and may be single points. O(1).
// Coordinates are at most 10^9 in size.
#pragma once

#include "point.hpp"

namespace rt {

inline bool on_segment(Point point, Point a, Point b) {
    return orientation(point, a, b) == 0 && dot(a - point, b - point) <= 0;
}

// Whether segments ab and cd share a point: touching and overlapping count.
inline bool segments_intersect(Point a, Point b, Point c, Point d) {
    const bool crossing = orientation(a, b, c) * orientation(a, b, d) < 0 &&
                          orientation(c, d, a) * orientation(c, d, b) < 0;
    return crossing || on_segment(a, c, d) || on_segment(b, c, d) || on_segment(c, a, b) ||
           on_segment(d, a, b);
}

}  // namespace rt
