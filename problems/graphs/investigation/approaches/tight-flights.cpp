// Finds the lowest prices, then recurses backward from n over the tight flights. O(n + m log m).
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

vector<int> tight_into[100'001];
long long ways[100'001];
int fewest[100'001], most[100'001];
bool known[100'001];

void work_out(int city) {
    if (exchange(known[city], true)) return;
    fewest[city] = INT_MAX;
    for (const int from : tight_into[city]) {
        work_out(from);
        ways[city] += ways[from];
        fewest[city] = min(fewest[city], fewest[from] + 1);
        most[city] = max(most[city], most[from] + 1);
    }
    ways[city] %= 1'000'000'007;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph graph(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) graph[a].push_back({b, c});
    const auto price = rt::dijkstra(graph, 1).distance;
    for (int a = 1; a <= n; ++a) {
        for (const auto& [b, c] : graph[a]) {
            if (price[a] == price[b] - c) tight_into[b].push_back(a);
        }
    }
    known[1] = true;
    ways[1] = 1;
    work_out(n);
    cout << price[n] << ' ' << ways[n] << ' ' << fewest[n] << ' ' << most[n] << '\n';
}
