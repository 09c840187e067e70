// Validator: n and x, and a line of n different coins.
#include "toolkit.hpp"
#include "answers.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 100}, {"x", 1, 1'000'000}});
        require_distinct(in, read_sequence(in, n, {"c", 1, 1'000'000}), "the coin");
    });
}
