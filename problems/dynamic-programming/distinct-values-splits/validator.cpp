// Validator: n, and a line with the array to be cut.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_sequence(in, n, {"x", 1, 1'000'000'000});
    });
}
