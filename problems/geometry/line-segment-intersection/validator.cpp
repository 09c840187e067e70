// Validator: t, and t lines of two segments of positive length.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 100'000}});
        for (long long i = 0; i < t; ++i) {
            const Points ends = read_point_line(in, 4);
            in.require(ends[0] != ends[1] && ends[2] != ends[3], "a segment is a single point");
        }
    });
}
