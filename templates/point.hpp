// Points and vectors of the plane with integer coordinates, and exact products of them. O(1).
// The geometry headers take coordinates up to kMaxCoordinate = 10^9 in size. The difference of two
// points is then at most 2 * 10^9 each way, and no product exceeds 8 * 10^18, so nothing overflows.
#pragma once

#include <cassert>

namespace rt {

inline constexpr long long kMaxCoordinate = 1'000'000'000;

struct Point {
    long long x = 0;
    long long y = 0;

    bool within(long long bound) const {
        return -bound <= x && x <= bound && -bound <= y && y <= bound;
    }

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend bool operator!=(Point a, Point b) { return !(a == b); }
    friend bool operator<(Point a, Point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }
};

inline long long dot(Point a, Point b) {
    assert(a.within(2 * kMaxCoordinate) && b.within(2 * kMaxCoordinate));
    return a.x * b.x + a.y * b.y;
}

// Positive if b points counterclockwise of a.
inline long long cross(Point a, Point b) {
    assert(a.within(2 * kMaxCoordinate) && b.within(2 * kMaxCoordinate));
    return a.x * b.y - a.y * b.x;
}

inline long long squared_distance(Point a, Point b) { return dot(a - b, a - b); }

// 1 if c is left of the line from a to b, -1 if it is right, and 0 if the three are collinear.
inline int orientation(Point a, Point b, Point c) {
    const long long turn = cross(b - a, c - a);
    return (turn > 0) - (turn < 0);
}

}  // namespace rt
