// Validator: n, and two rows that hold 2n coins.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        long long total = 0;
        for (int row = 0; row < 2; ++row) {
            for (const long long coins : read_sequence(in, n, {"coins", 0, 2 * n})) total += coins;
        }
        in.require(total == 2 * n, "there are not 2n coins");
    });
}
