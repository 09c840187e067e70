// Counts all the breaks after every swap. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> position(n + 1);
    for (int i = 0; i < n; ++i) position[x[i]] = i;
    while (m--) {
        int a, b;
        cin >> a >> b;
        swap(position[x[a - 1]], position[x[b - 1]]);
        swap(x[a - 1], x[b - 1]);
        int rounds = 1;
        for (int v = 1; v < n; ++v) rounds += position[v + 1] < position[v];
        cout << rounds << '\n';
    }
}
