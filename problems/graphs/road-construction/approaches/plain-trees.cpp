// Hangs the first root under the second, whatever their sizes. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, largest = 1;
    cin >> n >> m;
    vector<int> parent(n + 1), size(n + 1, 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        while (parent[a] != 0) a = parent[a];
        while (parent[b] != 0) b = parent[b];
        if (a != b) parent[a] = b, size[b] += size[a], --n;
        largest = max(largest, size[b]);
        cout << n << ' ' << largest << '\n';
    }
}
