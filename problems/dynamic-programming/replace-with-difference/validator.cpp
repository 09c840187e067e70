// Validator: n, and the numbers on the board.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 2, 1000}});
        read_sequence(in, n, {"x", 1, 1000});
    });
}
