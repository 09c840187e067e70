// Generator: SIZE is n, or 3 if that is more.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

// Points that are all on one line get one moved off it, and then every one is on the hull.
void write_points(Random& random, long long size, PointSetMaker make) {
    Points points = make(random, std::max(size, 3LL));
    if (all_collinear(points)) {
        long long& moved = points[0].y == points[1].y ? points.back().y : points.back().x;
        moved += moved > 0 ? -1 : 1;
    }
    print_counted_points(points);
}

// Two parabolas, which give as many as 126 490 corners. Any further points are well inside.
Points arcs(Random& random, long long count) {
    constexpr long long kReach = 31'622;
    const long long reach = std::min(count / 4, kReach);
    Points points;
    for (long long x = -reach; x <= reach; ++x) {
        points.push_back({x * kReach, kFarthest - x * x});
        points.push_back({x * kReach, x * x - kFarthest});
    }
    if (std::ssize(points) < count) {
        for (const Point point : lattice_set(random, count - std::ssize(points)))
            points.push_back(point);
    }
    random.shuffle(points);
    points.resize(count);
    return points;
}

// On the four sides of the whole range, or one step inside them.
Points frame(Random& random, long long count) {
    Points points;
    for (const long long along : random.distinct(count, 2 - kFarthest, kFarthest - 2)) {
        long long across = kFarthest - random.one_in(5);
        if (random.one_in(2)) across = -across;
        points.push_back(random.one_in(2) ? Point{along, across} : Point{across, along});
    }
    return points;
}

template <PointSetMaker make>
void shape(Random& random, long long size) {
    write_points(random, size, make);
}

int main(int argc, char** argv) {
    return generate_point_sets(argc, argv, write_points, Shape{"arcs", shape<arcs>},
                               Shape{"frame", shape<frame>});
}
