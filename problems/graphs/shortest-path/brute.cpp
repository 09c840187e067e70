// Brute force: tries every path from s that repeats no vertex. O(2^M M).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kMostEdges = 22;

struct Edge {
    int from, to, weight;
};

struct Search {
    std::vector<Edge> edges;
    std::vector<bool> on_path;
    int target = 0;
    std::vector<Edge> path, best_path;
    long long best_weight = -1;

    void extend(int vertex, long long weight) {
        if (vertex == target && (best_weight == -1 || weight < best_weight)) {
            best_weight = weight;
            best_path = path;
        }
        on_path[vertex] = true;
        for (const Edge& edge : edges) {
            if (edge.from != vertex || on_path[edge.to]) continue;
            path.push_back(edge);
            extend(edge.to, weight + edge.weight);
            path.pop_back();
        }
        on_path[vertex] = false;
    }
};

int main() {
    Search search;
    int n, m, source;
    std::cin >> n >> m >> source >> search.target;
    toolkit::give_up_if(m > kMostEdges);
    search.edges.resize(m);
    for (Edge& edge : search.edges) std::cin >> edge.from >> edge.to >> edge.weight;
    search.on_path.resize(n);
    search.extend(source, 0);

    std::cout << search.best_weight;
    if (search.best_weight != -1) std::cout << ' ' << search.best_path.size();
    for (const Edge& edge : search.best_path) std::cout << '\n' << edge.from << ' ' << edge.to;
    std::cout << '\n';
}
