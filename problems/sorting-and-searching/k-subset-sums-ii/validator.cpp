// Validator: n, m and k, with at least k choices, and a line of n values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] =
            read_line(in, {{"n", 2, 200'000}, {"m", 1, 199'999}, {"k", 1, 200'000}});
        in.require(m < n, "m is not below n");
        long long ways = 1;
        for (long long i = 0; i < std::min(m, n - m) && ways < k; ++i)
            ways = ways * (n - i) / (i + 1);
        in.require(k <= ways, "there are fewer than k choices");
        read_sequence(in, n, {"x", -1'000'000'000, 1'000'000'000});
    });
}
