// Reads a company's list as a line of stops, with a ticket for each step along it.
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> price(m);
    for (int& c : price) cin >> c;
    rt::WeightedGraph graph(n);
    for (const int c : price) {
        int k, last;
        cin >> k >> last;
        for (int city; --k && cin >> city; last = city) {
            graph[last - 1].push_back({city - 1, c});
            graph[city - 1].push_back({last - 1, c});
        }
    }
    const rt::ShortestPaths paths = rt::dijkstra(graph, 0);
    for (const long long cost : paths.distance) cout << cost << ' ';
    cout << '\n';
}
