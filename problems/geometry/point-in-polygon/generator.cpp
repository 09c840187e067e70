// Generator: SIZE is m, and also n unless it is below 3.
#include "toolkit.hpp"
#include "polygons.hpp"

using namespace toolkit;

// A point that is placed awkwardly for the polygon. It may be out of bounds.
Point awkward_point(Random& random, const Points& polygon) {
    const long long i = random.integer(0, std::ssize(polygon) - 1);
    const Point a = polygon[i];
    const Point b = polygon[(i + 1) % polygon.size()];
    const Point c = random.pick(polygon);
    const long long steps = std::gcd(b.x - a.x, b.y - a.y);
    const long long step = random.integer(-1, steps + 1);
    const Point in_line{a.x + (b.x - a.x) / steps * step, a.y + (b.y - a.y) / steps * step};
    const long long x = random.integer(std::min(a.x, c.x) - 1, std::max(a.x, c.x) + 1);
    const long long y = random.integer(std::min(a.y, c.y) - 1, std::max(a.y, c.y) + 1);
    const Points choices{
        in_line,
        {in_line.x + random.integer(-1, 1), in_line.y + random.integer(-1, 1)},
        {x, a.y},  // rays along the axes hit a vertex
        {a.x, y},
        {x, y},
        {a.x + b.x - c.x, a.y + b.y - c.y},  // on a sliver's own grid, very near its edges
    };
    return random.pick(choices);
}

int main(int argc, char** argv) {
    return generate_polygons(argc, argv, [](Random& random, long long size, const Points& polygon) {
        Points points;
        while (std::ssize(points) < size) {
            const Point point = awkward_point(random, polygon);
            if (in_bounds(point)) points.push_back(point);
        }
        print_line(polygon.size(), size);
        print_points(polygon);
        print_points(points);
    });
}
