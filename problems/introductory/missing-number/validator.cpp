// Validator: n, and a line of n - 1 different numbers up to n.
#include "toolkit.hpp"
#include "answers.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 2, 200'000}});
        require_distinct(in, read_sequence(in, n - 1, {"a card", 1, n}), "the card");
    });
}
