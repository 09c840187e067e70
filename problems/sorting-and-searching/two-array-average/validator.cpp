// Validator: n, and two lines of n elements.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        read_sequence(in, n, {"a", 1, 1'000'000'000});
        read_sequence(in, n, {"b", 1, 1'000'000'000});
    });
}
