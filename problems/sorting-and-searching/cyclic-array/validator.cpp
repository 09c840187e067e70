// Validator: n and k, and a line of n values that are at most k.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 1, 1'000'000'000'000'000'000}});
        read_sequence(in, n, {"x", 1, std::min(k, 1'000'000'000LL)});
    });
}
