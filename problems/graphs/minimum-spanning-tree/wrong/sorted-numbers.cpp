// Wrong: numbers the edges after sorting them.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

#include "union_find.hpp"

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::array<int, 3>> edges(m);
    for (auto& [weight, one, other] : edges) std::cin >> one >> other >> weight;
    std::sort(edges.begin(), edges.end());
    rt::UnionFind components(n);
    std::vector<int> places;
    long long total = 0;
    for (int place = 0; place < m; ++place) {
        const auto [weight, one, other] = edges[place];
        if (!components.unite(one, other)) continue;
        places.push_back(place);
        total += weight;
    }
    std::cout << total << '\n';
    for (const int place : places) std::cout << place << ' ';
    std::cout << '\n';
}
