// Starts Kruskal's algorithm with the set's edges, and compares the totals. O(q m).
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<array<int, 3>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> a >> b >> weight;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());
    const auto total_with = [&](const vector<int>& numbers) {
        rt::UnionFind groups(n + 1);
        long long total = 0;
        for (const int number : numbers) {
            const auto [weight, a, b] = edges[number - 1];
            groups.unite(a, b);
            total += weight;
        }
        for (const auto& [weight, a, b] : sorted) total += groups.unite(a, b) ? weight : 0;
        return total;
    };
    const long long best = total_with({});
    for (int size; q-- && cin >> size;) {
        vector<int> numbers(size);
        for (int& number : numbers) cin >> number;
        cout << (total_with(numbers) == best ? "YES\n" : "NO\n");
    }
}
