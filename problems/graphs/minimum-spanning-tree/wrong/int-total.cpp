// Wrong: the right tree, but its weight is added up in 32 bits.
#include <map>

#include "fast_io.hpp"
#include "union_find.hpp"

struct Edge {
    int number, one, other;
};

int main() {
    rt::FastReader in;
    rt::UnionFind components(in.read());
    std::multimap<int, Edge> by_weight;
    for (int number = 0, m = in.read(); number < m; ++number) {
        const Edge edge{number, in.read(), in.read()};
        by_weight.emplace(in.read(), edge);
    }
    unsigned total = 0;
    std::vector<int> tree;
    for (const auto& [weight, edge] : by_weight) {
        if (!components.unite(edge.one, edge.other)) continue;
        total += weight;
        tree.push_back(edge.number);
    }
    rt::FastWriter out;
    out.line(total);
    out.line(tree);
}
