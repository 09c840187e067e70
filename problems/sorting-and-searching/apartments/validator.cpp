// Validator: n, m and k, a line of n wishes and a line of m sizes.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] =
            read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}, {"k", 0, 1'000'000'000}});
        read_sequence(in, n, {"a", 1, 1'000'000'000});
        read_sequence(in, m, {"b", 1, 1'000'000'000});
    });
}
