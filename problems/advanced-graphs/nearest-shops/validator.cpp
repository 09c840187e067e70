// Validator: n, m and k, a line of k different cities, and m roads.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] =
            read_line(in, {{"n", 1, 100'000}, {"m", 0, 200'000}, {"k", 1, 100'000}});
        require_distinct(in, in.integers("a shop", k, 1, n), "the shop");
        in.newline();
        read_edges_from_one(in, m, n);
    });
}
