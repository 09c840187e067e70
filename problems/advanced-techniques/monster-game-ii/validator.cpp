// Validator: n and x, n strengths and n skill factors, in any order.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 200'000}, {"x", 1, 1'000'000}});
        read_sequence(in, n, {"s", 1, 1'000'000});
        read_sequence(in, n, {"f", 1, 1'000'000});
    });
}
