// Brute force: tries every set of N - 1 edges. O(2^M N M).
#include "brute.hpp"

#include <bitset>
#include <iostream>
#include <vector>

constexpr int kMostEdges = 18;

struct Edge {
    unsigned ends;  // a bit for each
    int weight;
};

using Choice = std::bitset<kMostEdges>;

bool connects(int n, const std::vector<Edge>& edges, Choice choice) {
    unsigned reached = 1;
    for (unsigned before = 0; before != reached;) {
        before = reached;
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (choice[i] && (edges[i].ends & reached) != 0) reached |= edges[i].ends;
        }
    }
    return reached == (1U << n) - 1;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    toolkit::give_up_if(m > kMostEdges);
    std::vector<Edge> edges;
    for (int a, b, c; std::cin >> a >> b >> c;) edges.push_back({1U << a | 1U << b, c});

    Choice best;
    long long best_total = -1;
    for (unsigned bits = 0; bits < 1U << m; ++bits) {
        const Choice choice(bits);
        if (static_cast<int>(choice.count()) != n - 1 || !connects(n, edges, choice)) continue;
        long long total = 0;
        for (int i = 0; i < m; ++i) total += choice[i] ? edges[i].weight : 0;
        if (best_total != -1 && best_total <= total) continue;
        best = choice;
        best_total = total;
    }
    std::cout << best_total << '\n';
    for (int i = 0; i < m; ++i) {
        if (best[i]) std::cout << i << ' ';
    }
    std::cout << '\n';
}
