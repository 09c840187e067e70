// Validator: up to 500000 values in [0, 10^9] and as many non-empty ranges.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, queries] = read_counts_and_array(in, 500'000, 1'000'000'000);
        for (long long query = 0; query < queries; ++query) {
            read_range(in, n);
            in.newline();
        }
    });
}
