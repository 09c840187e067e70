// Says YES whenever a's component comes no later than b's in a topological order.
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    int n, m, q, a, b;
    cin >> n >> m >> q;
    vector<vector<int>> graph(n);
    while (m-- && cin >> a >> b) graph[a - 1].push_back(b - 1);
    const vector<int> part = rt::strong_component_numbers(graph).of;
    while (q-- && cin >> a >> b) cout << (part[a - 1] <= part[b - 1] ? "YES\n" : "NO\n");
}
