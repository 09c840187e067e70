// Validator: n and q, bosses that are smaller than their employees, and q lines "x k".
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, q] = read_tree_and_query_counts(in);
        read_parents_from_one(in, n, Parents::before_children);
        for (long long query = 0; query < q; ++query) read_line(in, {{"x", 1, n}, {"k", 1, n}});
    });
}
