// Validator: n, and n different points.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_point_set(in, n);
    });
}
