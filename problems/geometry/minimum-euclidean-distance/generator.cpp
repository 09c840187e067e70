// Generator: SIZE is n, or 2 if that is more.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

void write_points(Random& random, long long size, PointSetMaker make) {
    print_counted_points(make(random, std::max(size, 2LL)));
}

// Within two steps of one vertical or horizontal line, and far apart along it.
template <bool vertical>
Points thin_set(Random& random, long long count) {
    const long long gap = kFarthest / count;
    Points points;
    for (const long long place : random.permutation(count, -count / 2)) {
        const long long along = 2 * place * gap + random.integer(0, gap);
        const long long across = random.integer(-2, 2);
        points.push_back(vertical ? Point{across, along} : Point{along, across});
    }
    return points;
}

// A shaken grid, and one point inside a cell: the closest pair is far apart in both sorted orders.
Points hidden_pair(Random& random, long long count) {
    long long side = 2;
    while (side * side < count) ++side;
    const long long gap = kFarthest / side;
    Points points;
    for (long long i = 1; i < count; ++i) {
        points.push_back({i / side * gap + random.integer(0, gap / 8),
                          i % side * gap + random.integer(0, gap / 8)});
    }
    const Point near = points[(count - 1) * 3 / 8];
    points.push_back({near.x + gap / 3, near.y + (random.one_in(2) ? gap : -gap) / 3});
    random.shuffle(points);
    return points;
}

template <PointSetMaker make>
void shape(Random& random, long long size) {
    write_points(random, size, make);
}

int main(int argc, char** argv) {
    return generate_point_sets(argc, argv, write_points, Shape{"column", shape<thin_set<true>>},
                               Shape{"row", shape<thin_set<false>>},
                               Shape{"hidden", shape<hidden_pair>});
}
