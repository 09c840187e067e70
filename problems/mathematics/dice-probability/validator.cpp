// Validator: n, and a range of totals up to 6 n.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, a, b] = read_line(in, {{"n", 1, 100}, {"a", 1, 600}, {"b", 1, 600}});
        in.require(a <= b, "a is above b");
        in.require(b <= 6 * n, "b is above 6 n");
    });
}
