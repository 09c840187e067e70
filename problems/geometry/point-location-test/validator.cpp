// Validator: t, and t lines of three points, of which the first two differ.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 100'000}});
        for (long long i = 0; i < t; ++i) {
            const Points points = read_point_line(in, 3);
            in.require(points[0] != points[1], "the first two points are the same");
        }
    });
}
