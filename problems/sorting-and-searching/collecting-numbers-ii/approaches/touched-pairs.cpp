// Remembers which pairs are breaks, and looks again at those that a swap touches. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> position(n + 1), is_break(n + 1);
    for (int i = 0; i < n; ++i) position[x[i]] = i;
    int rounds = 1;
    const auto refresh = [&](int v) {
        if (v == 0 || v == n) return;
        rounds -= is_break[v];
        is_break[v] = position[v + 1] < position[v];
        rounds += is_break[v];
    };
    for (int v = 1; v < n; ++v) refresh(v);
    while (m--) {
        int a, b;
        cin >> a >> b;
        const int u = x[a - 1], v = x[b - 1];
        swap(x[a - 1], x[b - 1]);
        swap(position[u], position[v]);
        for (const int touched : {u - 1, u, v - 1, v}) refresh(touched);
        cout << rounds << '\n';
    }
}
