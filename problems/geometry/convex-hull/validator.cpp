// Validator: n, and n different points that are not all on one line.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 3, 200'000}});
        in.require(!all_collinear(read_point_set(in, n)), "all the points are on one line");
    });
}
