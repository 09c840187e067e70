// Too slow: Kruskal's algorithm with neither union by size nor path compression. O(NM).
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::array<int, 4>> edges;
    for (int one, other, weight; std::cin >> one >> other >> weight;) {
        edges.push_back({weight, one, other, static_cast<int>(edges.size())});
    }
    std::sort(edges.begin(), edges.end());

    std::vector<int> parent(n, -1), chosen;
    long long total = 0;
    for (auto [weight, one, other, number] : edges) {
        while (parent[one] != -1) one = parent[one];
        while (parent[other] != -1) other = parent[other];
        if (one == other) continue;
        parent[one] = other;
        total += weight;
        chosen.push_back(number);
    }
    std::cout << total << '\n';
    for (const int number : chosen) std::cout << number << ' ';
    std::cout << '\n';
}
