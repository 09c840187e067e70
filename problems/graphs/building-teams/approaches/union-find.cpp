// Element 2a says "a is in team 1" and 2a + 1 the opposite. Merges those that imply each other.
// O(n + m log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> parent(2 * n + 2);
    iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    };
    for (int a, b; cin >> a >> b;) {
        parent[root(2 * a)] = root(2 * b + 1);
        parent[root(2 * a + 1)] = root(2 * b);
    }
    string teams;
    for (int a = 1; a <= n; ++a) {
        if (root(2 * a) == root(2 * a + 1)) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        teams += root(2 * a) < root(2 * a + 1) ? "2 " : "1 ";
    }
    cout << teams << '\n';
}
