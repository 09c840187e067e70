// Validator: n and m, and m constraints.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 5000}, {"m", 0, 200'000}});
        for (long long i = 0; i < m; ++i) {
            const auto line =
                read_line(in, {{"l", 1, n}, {"r", 1, n}, {"s", -1'000'000'000, 1'000'000'000}});
            in.require(line[0] <= line[1], "l is greater than r");
        }
    });
}
