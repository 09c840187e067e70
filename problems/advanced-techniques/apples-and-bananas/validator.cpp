// Validator: k, n and m, and two lines of weights up to k.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [k, n, m] =
            read_line(in, {{"k", 1, 200'000}, {"n", 1, 200'000}, {"m", 1, 200'000}});
        read_sequence(in, n, {"an apple", 1, k});
        read_sequence(in, m, {"a banana", 1, k});
    });
}
