// Validator: n, and a line of n different values.
#include "toolkit.hpp"
#include "answers.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        require_distinct(in, read_sequence(in, n, {"x", 1, 1'000'000'000}), "the value");
    });
}
