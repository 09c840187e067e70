// Exact measures of a simple polygon, convex or not, whose vertices are listed along its boundary
// in either direction. Coordinates are at most 10^9 in size. O(n), and a gcd an edge for the
// lattice points.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "point.hpp"
#include "segment.hpp"

namespace rt {

// Positive if the vertices run counterclockwise, and 0 for fewer than three.
inline long long twice_signed_area(const std::vector<Point>& polygon) {
    __int128_t total = 0;  // a spiral's partial sums outgrow 64 bits, though its area does not
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        total += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    assert(total == static_cast<long long>(total));
    return static_cast<long long>(total);
}

inline long long twice_area(const std::vector<Point>& polygon) {
    return std::abs(twice_signed_area(polygon));
}

enum class PointLocation { kInside, kBoundary, kOutside };

inline PointLocation locate_point(Point point, const std::vector<Point>& polygon) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point a = polygon[i];
        const Point b = polygon[i + 1 < polygon.size() ? i + 1 : 0];
        if (on_segment(point, a, b)) return PointLocation::kBoundary;
        // Count the edges that cross a ray to the right. A vertex on the ray counts as below it.
        const bool spans = (a.y > point.y) != (b.y > point.y);
        if (spans && (orientation(a, b, point) > 0) == (a.y < b.y)) inside = !inside;
    }
    return inside ? PointLocation::kInside : PointLocation::kOutside;
}

struct LatticePoints {
    long long inside;
    long long boundary;
};

// Counts the points with integer coordinates, by Pick's theorem. The area must not be 0.
inline LatticePoints lattice_points(const std::vector<Point>& polygon) {
    const long long doubled = twice_area(polygon);
    assert(doubled > 0);
    long long boundary = 0;
    Point previous = polygon.back();
    for (const Point vertex : polygon) {
        boundary += std::gcd(vertex.x - previous.x, vertex.y - previous.y);
        previous = vertex;
    }
    return {(doubled - boundary) / 2 + 1, boundary};
}

}  // namespace rt
