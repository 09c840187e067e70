// Brute force: tries every set of edges that share no vertex. O(2^M M).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kMostEdges = 20;

struct Edge {
    int left, right;
};

using Edges = std::vector<Edge>;

// Extends chosen by edges from `next` onwards in every way.
void extend(const Edges& edges, std::size_t next, Edges& chosen, Edges& best) {
    if (chosen.size() > best.size()) best = chosen;
    for (std::size_t i = next; i < edges.size(); ++i) {
        bool clashes = false;
        for (const Edge& taken : chosen) {
            clashes |= taken.left == edges[i].left || taken.right == edges[i].right;
        }
        if (clashes) continue;
        chosen.push_back(edges[i]);
        extend(edges, i + 1, chosen, best);
        chosen.pop_back();
    }
}

int main() {
    int left_count, right_count, m;
    std::cin >> left_count >> right_count >> m;
    toolkit::give_up_if(m > kMostEdges);
    Edges edges(m), chosen, best;
    for (Edge& edge : edges) std::cin >> edge.left >> edge.right;
    extend(edges, 0, chosen, best);
    std::cout << best.size() << '\n';
    for (const Edge& edge : best) std::cout << edge.left << ' ' << edge.right << '\n';
}
