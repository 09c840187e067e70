// Validator: n and m, the n vertices of a simple polygon, and m points.
#include "toolkit.hpp"
#include "polygons.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 3, 1000}, {"m", 1, 1000}});
        read_simple_polygon(in, n);
        for (long long i = 0; i < m; ++i) read_point_line(in, 1);
    });
}
