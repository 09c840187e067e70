// Validator: n and m, and m different cells other than the start and the goal.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 1'000'000}, {"m", 1, 1000}});
        std::unordered_set<long long> taken{0, n * n - 1};
        for (long long i = 0; i < m; ++i) {
            const auto [y, x] = read_line(in, {{"y", 1, n}, {"x", 1, n}});
            in.require(taken.insert((y - 1) * n + x - 1).second,
                       "the cell is the start, the goal or a repeat");
        }
    });
}
