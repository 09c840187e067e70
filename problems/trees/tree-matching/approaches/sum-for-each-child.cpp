// As two-states.cpp, but adds up the other children for each choice of a partner. O(n^2).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> tree;
vector<int> best, without;

void solve(int v, int parent) {
    for (const int child : tree[v]) {
        if (child == parent) continue;
        solve(child, v);
        without[v] += best[child];
    }
    best[v] = without[v];
    for (const int partner : tree[v]) {
        if (partner == parent) continue;
        int total = without[partner] + 1;
        for (const int child : tree[v]) {
            if (child != parent && child != partner) total += best[child];
        }
        best[v] = max(best[v], total);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    tree.resize(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    best.resize(n + 1);
    without.resize(n + 1);
    solve(1, 0);
    cout << best[1] << '\n';
}
