// Checker: accepts the expected points in any order.
#include "toolkit.hpp"
#include "points.hpp"

using namespace toolkit;

Points read_sorted(Reader& from, long long n) {
    Points points(from.integer("the number of points", 3, n));
    for (Point& point : points) point = {from.integer("x"), from.integer("y")};
    std::sort(points.begin(), points.end());
    return points;
}

std::string describe(Point point) {
    return "the point " + std::to_string(point.x) + ' ' + std::to_string(point.y);
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Points expected = read_sorted(answer, n);
        const Points found = read_sorted(output, n);
        const auto twice = std::adjacent_find(found.begin(), found.end());
        if (twice != found.end()) output.fail(describe(*twice) + " appears twice");
        const auto [wanted, given] = std::ranges::mismatch(expected, found);
        if (given != found.end() && (wanted == expected.end() || *given < *wanted)) {
            output.fail(describe(*given) + " is not a given point on the hull");
        }
        if (wanted != expected.end()) output.fail(describe(*wanted) + " is missing");
    });
}
