// Validator: n and m, the signal and the mask.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}});
        read_sequence(in, n, {"a", 1, 100});
        read_sequence(in, m, {"b", 1, 100});
    });
}
