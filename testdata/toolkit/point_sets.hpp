// Inputs that are sets of different points, with coordinates of at most 10^9 in size: a whole
// generator, and strict reading. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <functional>

#include "points.hpp"

namespace toolkit {

inline constexpr long long kFarthest = 1'000'000'000;

// The cross product (b - a) x (c - a): positive if c is left of the line from a to b.
inline long long turn_of(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

inline bool in_bounds(Point point) {
    return std::max({point.x, -point.x, point.y, -point.y}) <= kFarthest;
}

// For at least two different points.
inline bool all_collinear(const Points& points) {
    return std::all_of(points.begin(), points.end(),
                       [&](Point point) { return turn_of(points[0], points[1], point) == 0; });
}

// Gives exactly `count` different points, in random order.
using PointSetMaker = Points (*)(Random&, long long count);

// Uniform. Up to a count of 100 they stay near the origin.
inline Points scattered_set(Random& random, long long count) {
    const long long reach = count > 100 ? kFarthest : count;
    const long long side = 2 * reach + 1;
    Points points;
    for (const long long node : random.distinct(count, 0, side * side - 1)) {
        points.push_back({node / side - reach, node % side - reach});
    }
    return points;
}

// Most nodes of a square grid at the origin: many are collinear or equally far apart.
inline Points lattice_set(Random& random, long long count) {
    long long side = 2;
    while (side * side < count + count / 2) ++side;
    Points points;
    for (const long long node : random.distinct(count, 0, side * side - 1)) {
        points.push_back({node / side - side / 2, node % side - side / 2});
    }
    return points;
}

// Crowded into the four corners of the range: the largest distances and products.
inline Points corner_set(Random& random, long long count) {
    Points points = lattice_set(random, count);
    const auto outward = [](long long value) {
        return value < 0 ? -kFarthest - value - 1 : kFarthest - value;
    };
    for (Point& point : points) point = {outward(point.x), outward(point.y)};
    return points;
}

inline Points collinear_set(Random& random, long long count) {
    return collinear_points(random, count, -kFarthest, kFarthest);
}

// Defeats cross products in a double; see nearly_collinear_points.
inline Points sliver_set(Random& random, long long count) {
    return nearly_collinear_points(random, count, -kFarthest, kFarthest);
}

// A line with the count, and a line for each point.
inline void print_counted_points(const Points& points) {
    print_line(points.size());
    print_points(points);
}

using PointSetWriter = std::function<void(Random&, long long size, PointSetMaker)>;

// A generator with the shapes random, lattice, corners, collinear and sliver, and then `more`.
template <class... Shapes>
int generate_point_sets(int argc, char** argv, const PointSetWriter& write, const Shapes&... more) {
    const auto with = [&](PointSetMaker make) {
        return [&write, make](Random& random, long long size) { write(random, size, make); };
    };
    return generate(argc, argv,
                    {{"random", with(scattered_set)},
                     {"lattice", with(lattice_set)},
                     {"corners", with(corner_set)},
                     {"collinear", with(collinear_set)},
                     {"sliver", with(sliver_set)},
                     more...});
}

// One whole line of `count` points, each as "x y".
inline Points read_point_line(Reader& in, long long count) {
    const Integers values = in.integers("a coordinate", 2 * count, -kFarthest, kFarthest);
    in.newline();
    Points points;
    for (long long i = 0; i < count; ++i) points.push_back({values[2 * i], values[2 * i + 1]});
    return points;
}

// The coordinates of the points on one line.
inline void print_point_line(const Points& points) {
    Integers values;
    for (const Point& point : points) values.insert(values.end(), {point.x, point.y});
    print_line(values);
}

// `count` lines of one point each, all different.
inline Points read_point_set(Reader& in, long long count) {
    Points points;
    while (std::ssize(points) < count) points.push_back(read_point_line(in, 1)[0]);
    Points sorted = points;
    std::sort(sorted.begin(), sorted.end());
    in.require(std::adjacent_find(sorted.begin(), sorted.end()) == sorted.end(),
               "a point appears twice");
    return points;
}

}  // namespace toolkit
