// Assumes that every boss has a smaller number than their employees.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> boss(n + 1), below(n + 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    for (int v = n; v >= 2; --v) below[boss[v]] += below[v] + 1;
    for (int v = 1; v <= n; ++v) cout << below[v] << '\n';
}
