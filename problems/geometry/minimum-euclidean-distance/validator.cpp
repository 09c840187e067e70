// Validator: n, and at least two different points.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_point_set(in, read_line(in, {{"n", 2, 200'000}})[0]); });
}
