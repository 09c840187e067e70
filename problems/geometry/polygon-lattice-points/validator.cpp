// Validator: n, and the n vertices of a simple polygon.
#include "toolkit.hpp"
#include "polygons.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_simple_polygon(in, read_line(in, {{"n", 3, 100'000}})[0]); });
}
