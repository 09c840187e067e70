// Each employee adds 1 to everyone above them. O(n^2) on a chain.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> boss(n + 1), below(n + 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    for (int v = 2; v <= n; ++v) {
        for (int above = boss[v]; above != 0; above = boss[above]) ++below[above];
    }
    for (int v = 1; v <= n; ++v) cout << below[v] << '\n';
}
