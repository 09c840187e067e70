// Validator: up to 500000 residues and as many queries "0 l r b c", with b not 0, or "1 l r".
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 998'244'352;

int main() {
    return validate([](Reader& in) {
        const auto [n, queries] = read_counts_and_array(in, 500'000, kHighest);
        for (long long query = 0; query < queries; ++query) {
            const bool asks = read_query_type(in) == 1;
            read_range(in, n);
            if (asks) {
                in.newline();
                continue;
            }
            in.space();
            read_line(in, {{"b", 1, kHighest}, {"c", 0, kHighest}});
        }
    });
}
