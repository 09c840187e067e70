// Validator: n and a, and a line of n values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, a] = read_line(in, {{"n", 1, 500}, {"a", 1, 500}});
        read_sequence(in, n, {"x", 1, 500});
    });
}
