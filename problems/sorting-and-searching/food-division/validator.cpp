// Validator: n, and two lines of n amounts with equal sums.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        long long surplus = 0;
        for (const long long a : read_sequence(in, n, {"a", 0, 1'000'000})) surplus += a;
        for (const long long b : read_sequence(in, n, {"b", 0, 1'000'000})) surplus -= b;
        in.require(surplus == 0, "the two sums differ");
    });
}
