// Recounts four pairs around a swap, two of which are the same if the values are consecutive.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> position(n + 2, n);
    position[0] = -1;
    for (int i = 0; i < n; ++i) position[x[i]] = i;
    int rounds = 1;
    for (int v = 1; v < n; ++v) rounds += position[v + 1] < position[v];
    while (m--) {
        int a, b;
        cin >> a >> b;
        const int u = x[a - 1], v = x[b - 1];
        for (const int w : {u - 1, u, v - 1, v}) rounds -= position[w + 1] < position[w];
        swap(x[a - 1], x[b - 1]);
        swap(position[u], position[v]);
        for (const int w : {u - 1, u, v - 1, v}) rounds += position[w + 1] < position[w];
        cout << rounds << '\n';
    }
}
