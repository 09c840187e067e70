// Validator: n and q, bosses that are smaller than their employees, and q pairs.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, q] = read_tree_and_query_counts(in);
        read_parents_from_one(in, n, Parents::before_children);
        read_edges_from_one(in, q, n);
    });
}
