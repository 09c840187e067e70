// Validator: n and k <= n, and n movies.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 1, 200'000}});
        in.require(k <= n, "k is larger than n");
        read_intervals(in, n, 1, 1'000'000'000);
    });
}
