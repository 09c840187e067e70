// Brute force: tabulates who reaches whom, then keeps taking a component that no other remaining
// vertex reaches. O(N^3 + M).
#include "brute.hpp"

#include <bitset>
#include <iostream>
#include <vector>

constexpr int kMostVertices = 512;
constexpr int kMostEdges = 100'000;

using Vertices = std::bitset<kMostVertices>;

int main() {
    int n, m;
    std::cin >> n >> m;
    toolkit::give_up_if(n > kMostVertices || m > kMostEdges);
    std::vector<Vertices> reached_from(n);
    Vertices remaining;
    for (int v = 0; v < n; ++v) remaining[v] = reached_from[v][v] = true;
    for (int from, to; std::cin >> from >> to;) reached_from[to][from] = true;
    for (int via = 0; via < n; ++via) {
        for (Vertices& sources : reached_from) {
            if (sources[via]) sources |= reached_from[via];
        }
    }

    std::vector<Vertices> components;
    for (int v = 0; remaining.any(); v = (v + 1) % n) {
        if (!remaining[v]) continue;
        Vertices mutual;
        for (int u = 0; u < n; ++u) mutual[u] = reached_from[v][u] && reached_from[u][v];
        if ((reached_from[v] & remaining) != mutual) continue;
        components.push_back(mutual);
        remaining ^= mutual;
    }
    std::cout << components.size() << '\n';
    for (const Vertices& component : components) {
        std::cout << component.count();
        for (int v = 0; v < n; ++v) {
            if (component[v]) std::cout << ' ' << v;
        }
        std::cout << '\n';
    }
}
