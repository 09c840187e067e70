// Validator: n and q, then n movies and q visits, all with 1 <= a < b <= 10^6.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, q] = read_line(in, {{"n", 1, 200'000}, {"q", 1, 200'000}});
        read_intervals(in, n + q, 1, 1'000'000);
    });
}
