// Simple polygons with coordinates of at most 10^9 in size: a whole generator, and strict reading.
// Neighbouring edges may lie on one line. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <utility>
#include <vector>

#include "point_sets.hpp"

namespace toolkit {

namespace detail {

// Whether two segments, each with its lesser end first, share a point that is no common end.
inline bool edges_clash(const Segment& one, const Segment& other) {
    const auto inside = [](const Segment& edge, Point point) {
        return turn_of(edge[0], edge[1], point) == 0 && edge[0] < point && point < edge[1];
    };
    const auto parts = [](const Segment& edge, const Segment& ends) {
        const long long first = turn_of(edge[0], edge[1], ends[0]);
        const long long second = turn_of(edge[0], edge[1], ends[1]);
        return std::min(first, second) < 0 && std::max(first, second) > 0;
    };
    return inside(one, other[0]) || inside(one, other[1]) || inside(other, one[0]) ||
           inside(other, one[1]) || (parts(one, other) && parts(other, one));
}

// The order of two edges on a sweep line that meets both.
struct EdgeBelow {
    bool operator()(const Segment& one, const Segment& other) const {
        if (one[0] == other[0]) return turn_of(one[0], one[1], other[1]) > 0;
        if (one[0] < other[0]) return turn_of(one[0], one[1], other[0]) > 0;
        return turn_of(other[0], other[1], one[0]) < 0;
    }
};

}  // namespace detail

// Whether the boundary through three or more vertices never touches itself. The sweep of Shamos and
// Hoey: O(n log n).
inline bool is_simple_polygon(const Points& polygon) {
    const long long n = std::ssize(polygon);
    std::vector<std::pair<Point, long long>> order;
    for (long long i = 0; i < n; ++i) order.emplace_back(polygon[i], i);
    std::sort(order.begin(), order.end());
    for (long long i = 1; i < n; ++i) {
        if (order[i - 1].first == order[i].first) return false;
    }
    std::set<Segment, detail::EdgeBelow> open;
    const auto clashes_below = [&](auto edge) {
        return edge != open.begin() && edge != open.end() &&
               detail::edges_clash(*std::prev(edge), *edge);
    };
    for (const auto& [vertex, i] : order) {
        const Segment neighbours{polygon[(i + n - 1) % n], polygon[(i + 1) % n]};
        for (const Point start : neighbours) {
            if (start < vertex && clashes_below(open.erase(open.find({start, vertex}))))
                return false;
        }
        for (const Point end : neighbours) {
            if (end < vertex) continue;
            const auto [edge, fresh] = open.insert({vertex, end});
            if (!fresh || clashes_below(edge) || clashes_below(std::next(edge))) return false;
        }
    }
    return true;
}

// Each maker gives a simple polygon of exactly `count` vertices, for a count from 3 to 10^6.

// Points of `make`, joined in order of their angle about the least one.
template <PointSetMaker make>
Points fan_polygon(Random& random, long long count) {
    Points points = make(random, count);
    while (all_collinear(points)) points = make(random, count);
    std::iter_swap(points.begin(), std::min_element(points.begin(), points.end()));
    const Point pivot = points[0];
    std::sort(points.begin() + 1, points.end(), [&](Point a, Point b) {
        const long long turn = turn_of(pivot, a, b);
        return turn != 0 ? turn > 0 : a < b;
    });
    auto last_ray = points.end() - 1;
    while (turn_of(pivot, last_ray[-1], points.back()) == 0) --last_ray;
    std::reverse(last_ray, points.end());
    return points;
}

// Towers of a few heights on one base: a ray along an axis runs through many vertices and edges.
inline Points skyline_polygon(Random& random, long long count) {
    if (count == 3) return {{0, 0}, {4, 0}, {0, 4}};
    Points points{{0, 0}};
    long long x = 0;
    for (long long level = 0; std::ssize(points) + 3 <= count; x += 2) {
        level = (level + random.integer(1, 3)) % 4;
        points.push_back({x, 2 * level + 2});
        points.push_back({x + 2, 2 * level + 2});
    }
    points.push_back({x, 0});
    if (count % 2 == 1) points.push_back({1, 0});
    return points;
}

// A corridor that winds inwards from the edge of the range. From about 16 vertices on, partial sums
// of the shoelace formula outgrow 64 bits.
inline Points spiral_polygon(Random& random, long long count) {
    const long long step = random.integer(1, kFarthest / (4 * count));
    const long long width = random.integer(1, 4 * step - 1);
    const auto corner = [&](long long i, long long inset) {
        const long long radius = kFarthest - i * step - inset;
        return Point{(i + 1) % 4 < 2 ? radius : -radius, i % 4 < 2 ? radius : -radius};
    };
    Points points;
    for (long long i = 0; i < (count + 1) / 2; ++i) points.push_back(corner(i, 0));
    for (long long i = count / 2 - 1; i >= 0; --i) points.push_back(corner(i, width));
    return points;
}

// A generator with the shapes random, lattice, corners, sliver, skyline and spiral. The polygon has
// SIZE vertices, or 3 if that is more, and starts at any of them in either direction.
inline int generate_polygons(
    int argc, char** argv,
    const std::function<void(Random&, long long size, const Points&)>& write) {
    const auto with = [&](PointSetMaker make) {
        return [&write, make](Random& random, long long size) {
            Points polygon = make(random, std::max(size, 3LL));
            const long long start = random.integer(0, std::ssize(polygon) - 1);
            std::rotate(polygon.begin(), polygon.begin() + start, polygon.end());
            if (random.one_in(2)) std::reverse(polygon.begin(), polygon.end());
            if (random.one_in(2)) {
                for (Point& vertex : polygon) std::swap(vertex.x, vertex.y);
            }
            write(random, size, polygon);
        };
    };
    return generate(argc, argv,
                    {{"random", with(fan_polygon<scattered_set>)},
                     {"lattice", with(fan_polygon<lattice_set>)},
                     {"corners", with(fan_polygon<corner_set>)},
                     {"sliver", with(fan_polygon<sliver_set>)},
                     {"skyline", with(skyline_polygon)},
                     {"spiral", with(spiral_polygon)}});
}

// As generate_polygons, for an input that is the count and the vertices.
inline int generate_lone_polygons(int argc, char** argv) {
    return generate_polygons(argc, argv, [](Random&, long long, const Points& polygon) {
        print_counted_points(polygon);
    });
}

// `count` lines of one vertex each.
inline Points read_simple_polygon(Reader& in, long long count) {
    Points polygon = read_point_set(in, count);
    in.require(is_simple_polygon(polygon), "the boundary touches itself");
    return polygon;
}

}  // namespace toolkit
