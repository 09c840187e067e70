// Prints reversals, but tracks only the numbers at their two ends.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n + 1), position(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        position[x[i]] = i;
    }
    cout << n << '\n';
    for (int v = 1; v <= n; ++v) {
        const int last = position[v];
        cout << v << ' ' << last << '\n';
        swap(x[v], x[last]);
        position[x[last]] = last;
    }
}
