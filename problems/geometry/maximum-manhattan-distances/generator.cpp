// Generator: SIZE is n.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

void write_points(Random& random, long long size, PointSetMaker make) {
    print_counted_points(make(random, size));
}

// Ever farther from the origin, so that the answer keeps changing.
void growing(Random& random, long long size) {
    Points points = scattered_set(random, size);
    std::stable_sort(points.begin(), points.end(), [](Point a, Point b) {
        return std::abs(a.x) + std::abs(a.y) < std::abs(b.x) + std::abs(b.y);
    });
    print_counted_points(points);
}

int main(int argc, char** argv) {
    return generate_point_sets(argc, argv, write_points, Shape{"growing", growing});
}
