// Removes planets that nothing leads to until only cycles are left, then puts them back. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> t(n + 1), entering(n + 1), answer(n + 1), peeled;
    for (int x = 1; x <= n; ++x) cin >> t[x], ++entering[t[x]];
    for (int x = 1; x <= n; ++x) {
        if (entering[x] == 0) peeled.push_back(x);
    }
    for (size_t i = 0; i < peeled.size(); ++i) {
        if (--entering[t[peeled[i]]] == 0) peeled.push_back(t[peeled[i]]);
    }
    for (int x = 1; x <= n; ++x) {
        if (entering[x] == 0 || answer[x] != 0) continue;
        int length = 1;
        for (int y = t[x]; y != x; y = t[y]) ++length;
        for (int y = x; answer[y] == 0; y = t[y]) answer[y] = length;
    }
    reverse(peeled.begin(), peeled.end());
    for (const int x : peeled) answer[x] = answer[t[x]] + 1;
    for (int x = 1; x <= n; ++x) cout << answer[x] << (x < n ? ' ' : '\n');
}
