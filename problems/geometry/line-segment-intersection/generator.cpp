// Generator: SIZE is t.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

// Four of nine points, so that a sliver's segments can touch, cross and narrowly miss.
template <PointSetMaker make>
Points four_of(Random& random) {
    Points points = make(random, 9);
    points.resize(4);
    if (random.one_in(8)) points[2] = points[random.integer(0, 1)];
    return points;
}

Points touching(Random& random) {
    const auto [one, other] = touching_segments(random, -kFarthest, kFarthest);
    return {one[0], one[1], other[0], other[1]};
}

// A touch, with one end moved by a step.
Points nudged(Random& random) {
    Points points = touching(random);
    const long long end = random.integer(0, 3);
    const Point moved{points[end].x + random.integer(-1, 1), points[end].y + random.integer(-1, 1)};
    if (in_bounds(moved) && moved != points[end ^ 1]) points[end] = moved;
    return points;
}

Points mixed(Random& random) {
    const std::array makers{&four_of<lattice_set>, &four_of<collinear_set>, &four_of<sliver_set>,
                            &touching, &nudged};
    return random.pick(makers)(random);
}

template <Points (*make)(Random&)>
void tests(Random& random, long long size) {
    print_line(size);
    while (size--) print_point_line(make(random));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"lattice", tests<four_of<lattice_set>>},
                     {"corners", tests<four_of<corner_set>>},
                     {"collinear", tests<four_of<collinear_set>>},
                     {"sliver", tests<four_of<sliver_set>>},
                     {"touching", tests<touching>},
                     {"nudged", tests<nudged>},
                     {"mixed", tests<mixed>}});
}
