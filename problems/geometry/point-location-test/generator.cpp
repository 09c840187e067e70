// Generator: SIZE is t.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

// Three different points, except that the third is sometimes moved by one or onto another.
void write_tests(Random& random, long long size, PointSetMaker make) {
    print_line(size);
    while (size--) {
        Points points = make(random, 3);
        const Point beside{points[2].x + random.integer(-1, 1),
                           points[2].y + random.integer(-1, 1)};
        if (random.one_in(3) && in_bounds(beside)) points[2] = beside;
        if (random.one_in(12)) points[2] = points[random.integer(0, 1)];
        print_point_line(points);
    }
}

Points any_set(Random& random, long long count) {
    const std::array makers{scattered_set, corner_set, collinear_set, sliver_set};
    return random.pick(makers)(random, count);
}

int main(int argc, char** argv) {
    return generate_point_sets(
        argc, argv, write_tests,
        Shape{"mixed", [](Random& random, long long size) { write_tests(random, size, any_set); }});
}
