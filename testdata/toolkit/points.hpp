// Points and segments in the positions that break geometry. Include it after "toolkit.hpp".
// Each maker gives exactly `count` points with both coordinates in [low, high], a range within
// -10^18 to 10^18. Where a problem wants different points, pass them through without_repeats.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <set>
#include <utility>
#include <vector>

#include "sequences.hpp"

namespace toolkit {

struct Point {
    long long x = 0;
    long long y = 0;
    auto operator<=>(const Point&) const = default;
};

using Points = std::vector<Point>;
using PointMaker = Points (*)(Random&, long long count, long long low, long long high);
using Segment = std::array<Point, 2>;

// Both coordinates from one maker of sequences.hpp. With extreme_values the points crowd in the
// corners, where cross products are largest; with few_distinct_values they repeat.
template <SequenceMaker make>
Points points_of(Random& random, long long count, long long low, long long high) {
    const Integers values = make(random, 2 * count, low, high);
    Points points;
    for (long long i = 0; i < count; ++i) points.push_back({values[i], values[count + i]});
    return points;
}

// On a grid with about as many nodes as points: many are repeated, collinear or equally far apart.
inline Points grid_points(Random& random, long long count, long long low, long long high) {
    long long side = 1;
    while (side * side < count) ++side;
    const auto [first, last] = detail::nearest_zero(low, high, side);
    return points_of<wide_values>(random, count, first, last);
}

namespace detail {

// Takes coordinates of [0, high - low] and moves, mirrors and shuffles them within the range.
inline Points placed(Random& random, Points points, long long low, long long high) {
    for (const auto axis : {&Point::x, &Point::y}) {
        long long extent = 0;
        for (const Point& point : points) extent = std::max(extent, point.*axis);
        const long long start = random.integer(low, high - extent);
        const bool mirrored = random.one_in(2);
        for (Point& point : points) {
            point.*axis = start + (mirrored ? extent - point.*axis : point.*axis);
        }
    }
    random.shuffle(points);
    return points;
}

}  // namespace detail

// All on one line, which is often vertical or horizontal. They differ where the range allows.
inline Points collinear_points(Random& random, long long count, long long low, long long high) {
    const long long longest = std::max((high - low) / std::max(count, 1LL), 1LL);
    Point step{random.any_magnitude(1, longest), 0};
    if (!random.one_in(3)) step.y = random.integer(1, step.x);
    const long long last = (high - low) / step.x;
    if (random.one_in(2)) std::swap(step.x, step.y);
    Points points;
    for (const long long steps : distinct_values(random, count, 0, last)) {
        points.push_back({steps * step.x, steps * step.y});
    }
    return detail::placed(random, points, low, high);
}

// Far apart, and so nearly on one line that cross products are as small as 1: a double, whose
// products are inexact beyond 2^53, gets their sign wrong. They differ where the range allows.
inline Points nearly_collinear_points(Random& random, long long count, long long low,
                                      long long high) {
    long long side = 2;
    while (side * side < count) ++side;
    const long long room = (high - low) / (side - 1);
    if (room == 0) return grid_points(random, count, low, high);
    // A grid spanned by two vectors of neighbouring Fibonacci numbers, whose cells have area 1.
    Point along{1, 0};
    Point across{0, 1};
    while (2 * along.x + across.x <= room) {
        across = std::exchange(along, {along.x + across.x, along.y + across.y});
    }
    Points points;
    for (const long long node : random.distinct(count, 0, side * side - 1)) {
        const long long i = node / side;
        const long long j = node % side;
        points.push_back({i * along.x + j * across.x, i * along.y + j * across.y});
    }
    return detail::placed(random, points, low, high);
}

// Two segments of positive length, with an end of one on the other: a corner, a T, or on one line.
inline std::array<Segment, 2> touching_segments(Random& random, long long low, long long high) {
    assert(low < high);
    Points line = collinear_points(random, 4, low, high);
    std::sort(line.begin(), line.end());
    const Point touch = line[random.integer(0, 2)];
    Point other = random.one_in(2) ? line[3] : touch;
    while (other == touch) other = points_of<wide_values>(random, 1, low, high)[0];
    std::array<Segment, 2> segments{Segment{line[0], line[2]}, Segment{touch, other}};
    for (Segment& segment : segments) random.shuffle(segment);
    random.shuffle(segments);
    return segments;
}

// The first of each group of equal points, in their order.
inline Points without_repeats(const Points& points) {
    std::set<Point> seen;
    Points kept;
    for (const Point& point : points) {
        if (seen.insert(point).second) kept.push_back(point);
    }
    return kept;
}

// One line "x y" for each point.
inline void print_points(const Points& points) {
    for (const Point& point : points) print_line(point.x, point.y);
}

}  // namespace toolkit
