// Validator: x and n, and a line of n different positions inside the street.
#include "toolkit.hpp"
#include "answers.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [x, n] = read_line(in, {{"x", 1, 1'000'000'000}, {"n", 1, 200'000}});
        require_distinct(in, read_sequence(in, n, {"p", 1, x - 1}), "the position");
    });
}
