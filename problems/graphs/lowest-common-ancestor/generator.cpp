// Generator: SIZE bounds N (which is at least 2) and Q. The shape chooses the tree.
#include "toolkit.hpp"
#include "queries.hpp"
#include "trees.hpp"

using namespace toolkit;

using TreeMaker = Edges (*)(Random&, long long n);

// About log N deep.
Edges shallow(Random& random, long long n) { return tree_edges(random, n, n); }

// A long trunk with short branches.
Edges deep(Random& random, long long n) { return tree_edges(random, n, 5); }

// A short trunk and two long legs: half of the pairs are far from their ancestor on both sides.
Edges two_legs(long long n) {
    return tree_by_rule(n,
                        [n](long long vertex) { return vertex - (vertex <= n / 16 + 1 ? 1 : 2); });
}

template <Edges (*make)(long long)>
Edges fixed(Random&, long long n) {
    return make(n);
}

template <TreeMaker make>
void write_case(Random& random, long long size) {
    const long long n = std::max(2LL, count_for(random, size));
    Integers parents;
    for (const Edge& edge : make(random, n)) parents.push_back(edge.from);
    const long long queries = count_for(random, size);
    print_line(n, queries);
    print_line(parents);
    for (long long query = 0; query < queries; ++query) {
        const auto [u, v] = (random.one_in(4) ? boundary_range : uniform_range)(random, n - 1);
        print_line(u, v);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", write_case<shallow>},
                     {"deep", write_case<deep>},
                     {"path", write_case<fixed<path_tree>>},
                     {"fork", write_case<fixed<two_legs>>},
                     {"binary", write_case<fixed<binary_tree>>},
                     {"broom", write_case<fixed<broom_tree>>},
                     {"caterpillar", write_case<caterpillar_tree>}});
}
