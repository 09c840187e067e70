// Takes the numbering of the nodes for a topological order.
#include <bits/stdc++.h>
using namespace std;

constexpr int kBlock = 1024;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> graph(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        graph[a - 1].push_back(b - 1);
    }
    vector<int> order(n);
    iota(order.begin(), order.end(), 0);
    vector<int> place(n), reached(n);
    for (int i = 0; i < n; ++i) place[order[i]] = i;
    vector<vector<int>> successors(n);  // from here on, a node is named by its place
    for (int i = 0; i < n; ++i) {
        for (const int next : graph[order[i]]) successors[i].push_back(place[next]);
    }
    vector<bitset<kBlock>> reach(n);
    for (int first = 0; first < n; first += kBlock) {
        for (int v = min(n, first + kBlock) - 1; v >= 0; --v) {
            bitset<kBlock> targets;
            if (v >= first) targets.set(v - first);
            for (const int next : successors[v]) targets |= reach[next];
            reach[v] = targets;
            reached[v] += targets.count();
        }
    }
    for (const int v : place) cout << reached[v] << ' ';
    cout << '\n';
}
