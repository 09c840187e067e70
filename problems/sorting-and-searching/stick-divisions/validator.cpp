// Validator: x and n, and a line of n lengths that add up to x.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [x, n] = read_line(in, {{"x", 1, 1'000'000'000}, {"n", 1, 200'000}});
        const Integers d = read_sequence(in, n, {"d", 1, x});
        in.require(std::accumulate(d.begin(), d.end(), 0LL) == x, "the lengths do not add up to x");
    });
}
