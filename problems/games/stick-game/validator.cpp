// Validator: n in [1, 10^6] and k in [1, 100], then k different amounts in [1, n] that include 1.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 1'000'000}, {"k", 1, 100}});
        Integers moves = in.integers("an amount", k, 1, n);
        std::ranges::sort(moves);
        in.require(moves.front() == 1, "1 is not among the amounts");
        in.require(std::ranges::adjacent_find(moves) == moves.end(), "an amount is repeated");
        in.newline();
    });
}
