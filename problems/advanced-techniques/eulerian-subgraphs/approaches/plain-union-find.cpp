// Union-find with neither union by size nor path compression. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, ways = 1;
    cin >> n >> m;
    vector<int> parent(n + 1);  // 0 for a root
    while (m--) {
        int a, b;
        cin >> a >> b;
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a == b) {
            ways = ways * 2 % 1'000'000'007;
        } else {
            parent[a] = b;
        }
    }
    cout << ways << '\n';
}
