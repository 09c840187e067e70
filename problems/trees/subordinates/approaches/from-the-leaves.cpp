// An employee reports to the boss once all of their own reports are in. O(n), without recursion.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> boss(n + 1), missing(n + 1), below(n + 1), ready;
    for (int v = 2; v <= n; ++v) {
        cin >> boss[v];
        ++missing[boss[v]];
    }
    for (int v = 2; v <= n; ++v) {
        if (missing[v] == 0) ready.push_back(v);
    }
    while (!ready.empty()) {
        const int v = ready.back();
        ready.pop_back();
        below[boss[v]] += below[v] + 1;
        if (--missing[boss[v]] == 0 && boss[v] != 1) ready.push_back(boss[v]);
    }
    for (int v = 1; v <= n; ++v) cout << below[v] << '\n';
}
