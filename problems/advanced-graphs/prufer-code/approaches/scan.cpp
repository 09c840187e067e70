// Looks through all the vertices for the smallest leaf at every step. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> code(n - 2), degree(n + 1, 1);
    for (int& v : code) {
        cin >> v;
        ++degree[v];
    }
    code.push_back(n);
    for (const int v : code) {
        int leaf = 0;
        for (int u = n; u >= 1; --u) {
            if (degree[u] == 1) leaf = u;
        }
        cout << leaf << ' ' << v << '\n';
        --degree[leaf], --degree[v];
    }
}
