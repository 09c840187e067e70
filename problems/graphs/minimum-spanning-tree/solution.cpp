// Minimum Spanning Tree: its weight and the numbers of its edges.
// Kruskal's algorithm: from light to heavy, take each edge that closes no cycle. O(M log M).
#include <algorithm>
#include <iostream>
#include <vector>

// BEGIN TEMPLATE union_find.hpp
// Disjoint sets over the elements [0, n), with union by size and path halving.
// O(n) to build, amortised O(alpha(n)) an operation.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

class UnionFind {
public:
    explicit UnionFind(int count) : set_count_(count) {
        assert(count >= 0);
        link_.assign(count, -1);
    }

    // The element that stands for the set.
    int find(int element) {
        assert(static_cast<std::size_t>(element) < link_.size());
        while (link_[element] >= 0) {
            const int parent = link_[element];
            if (link_[parent] < 0) return parent;
            element = link_[element] = link_[parent];
        }
        return element;
    }

    // False if the two were in one set already.
    bool unite(int one, int other) {
        int larger = find(one);
        int smaller = find(other);
        if (larger == smaller) return false;
        if (-link_[larger] < -link_[smaller]) std::swap(larger, smaller);
        link_[larger] += link_[smaller];
        link_[smaller] = larger;
        --set_count_;
        return true;
    }

    bool connected(int one, int other) { return find(one) == find(other); }
    int size_of(int element) { return -link_[find(element)]; }
    int set_count() const { return set_count_; }

private:
    std::vector<int> link_;  // the parent, or minus the size for a root
    int set_count_;
};

}  // namespace rt
// END TEMPLATE

struct Edge {
    int number, one, other, weight;
};

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<Edge> edges(m);
    for (int number = 0; number < m; ++number) {
        Edge& edge = edges[number];
        edge.number = number;
        std::cin >> edge.one >> edge.other >> edge.weight;
    }
    std::sort(edges.begin(), edges.end(),
              [](const Edge& a, const Edge& b) { return a.weight < b.weight; });

    rt::UnionFind components(n);
    std::vector<int> tree;
    long long total = 0;
    for (const Edge& edge : edges) {
        if (!components.unite(edge.one, edge.other)) continue;
        tree.push_back(edge.number);
        total += edge.weight;
    }
    std::cout << total << '\n';
    const char* separator = "";
    for (const int number : tree) {
        std::cout << separator << number;
        separator = " ";
    }
    std::cout << '\n';
}
