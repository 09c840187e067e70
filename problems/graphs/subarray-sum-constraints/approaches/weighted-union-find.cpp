// Online: a union-find in which each prefix knows how far it is above its parent. O(m log n).
#include <bits/stdc++.h>
using namespace std;

int parent[5001];
long long above[5001];

int root(int at) {
    if (parent[at] == at) return at;
    const int top = root(parent[at]);
    above[at] += above[parent[at]];
    return parent[at] = top;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    iota(parent, parent + n + 1, 0);
    for (int l, r, s; m-- && cin >> l >> r >> s;) {
        const int left = root(l - 1), right = root(r);
        const long long missing = s - (above[r] - above[l - 1]);
        if (left != right) {
            parent[right] = left, above[right] = missing;
        } else if (missing != 0) {
            cout << "NO\n";
            return 0;
        }
    }
    for (int i = 0; i <= n; ++i) root(i);
    cout << "YES\n";
    for (int i = 1; i <= n; ++i) cout << above[i] - above[i - 1] << ' ';
    cout << '\n';
}
