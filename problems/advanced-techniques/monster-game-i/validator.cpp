// Validator: n and x, n strengths that never fall, and n skill factors that never rise above x or
// each other.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 200'000}, {"x", 1, 1'000'000}});
        const Integers s = read_sequence(in, n, {"s", 1, 1'000'000});
        in.require(std::is_sorted(s.begin(), s.end()), "a strength falls");
        const Integers f = read_sequence(in, n, {"f", 1, x});
        in.require(std::is_sorted(f.rbegin(), f.rend()), "a skill factor rises");
    });
}
