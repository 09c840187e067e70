// Validator: n, and a line of n different values whose sum is at most 2^n - 2.
#include "toolkit.hpp"
#include "answers.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 3, 40}});
        const long long most = (1LL << n) - 2;
        const Integers x = read_sequence(in, n, {"x", 1, most});
        require_distinct(in, x, "the value");
        in.require(std::accumulate(x.begin(), x.end(), 0LL) <= most, "the sum is above 2^n - 2");
    });
}
