// Walks the whole tree from every computer. O(n^2).
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> tree[200'001];

long long sum_beyond(int v, int parent, int slowest) {
    long long total = 0;
    for (const auto& [to, speed] : tree[v]) {
        if (to != parent) total += min(slowest, speed) + sum_beyond(to, v, min(slowest, speed));
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int a, b, speed; cin >> a >> b >> speed;) {
        tree[a].emplace_back(b, speed);
        tree[b].emplace_back(a, speed);
    }
    long long total = 0;
    for (int v = 1; v <= n; ++v) total += sum_beyond(v, 0, INT_MAX);
    cout << total / 2 << '\n';
}
