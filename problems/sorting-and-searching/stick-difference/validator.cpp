// Validator: n and m, and a line of n lengths with room for m cuts.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}});
        long long room = 0;
        for (const long long a : read_sequence(in, n, {"a", 1, 1'000'000'000})) room += a - 1;
        in.require(m <= room, "the sticks are too short for m cuts");
    });
}
