// Validator: up to 500000 values in [0, 10^9] and as many queries "0 p x" or "1 l r".
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

int main() {
    return validate([](Reader& in) {
        const auto [n, queries] = read_counts_and_array(in, 500'000, kHighest);
        for (long long query = 0; query < queries; ++query) {
            if (read_query_type(in) == 0) {
                read_line(in, {{"p", 0, n - 1}, {"x", 0, kHighest}});
            } else {
                read_range(in, n);
                in.newline();
            }
        }
    });
}
