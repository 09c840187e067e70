// Validator: n, and the n different points in order of arrival.
#include "toolkit.hpp"
#include "point_sets.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_point_set(in, read_line(in, {{"n", 1, 200'000}})[0]); });
}
