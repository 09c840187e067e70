// List Removals: descend a Fenwick tree that counts the remaining elements. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> x(n), tree(n + 1);
    for (int& value : x) cin >> value;
    for (int i = 1; i <= n; ++i) tree[i] = i & -i;
    for (int left = n; left > 0; --left) {
        int p, at = 0;
        cin >> p;
        for (int step = 1 << __lg(n); step > 0; step /= 2) {
            if (at + step <= n && tree[at + step] < p) {
                at += step;
                p -= tree[at];
            }
        }
        cout << x[at] << (left > 1 ? ' ' : '\n');
        for (int i = at + 1; i <= n; i += i & -i) --tree[i];
    }
}
