// Validator: n, m and q, a connected simple graph, and q sets of 200 000 members at most in all.
#include "toolkit.hpp"
#include "answers.hpp"
#include "spanning_weights.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, q] =
            read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}, {"q", 1, 200'000}});
        read_spanning_edges(in, m, n);
        for (long long set = 0, left = 200'000; set < q; ++set) {
            const auto [size] = read_line(in, {{"the size of a set", 1, std::min(m, left)}});
            left -= size;
            require_distinct(in, in.integers("an edge", size, 1, m), "the edge");
            in.newline();
        }
    });
}
