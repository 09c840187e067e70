// Validator: q in [1, 100000], then q lines "n k" with 1 <= k <= n <= 10^9.
#include "toolkit.hpp"
#include "rings.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [queries] = read_line(in, {{"q", 1, 100'000}});
        for (long long query = 0; query < queries; ++query) read_ring_and_step(in, 1'000'000'000);
    });
}
