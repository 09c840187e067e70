// Does not test whether the two cities are in one component already.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, largest = 1;
    cin >> n >> m;
    vector<int> parent(n + 1), size(n + 1, 1);
    iota(parent.begin(), parent.end(), 0);
    while (m--) {
        int a, b;
        cin >> a >> b;
        while (parent[a] != a) a = parent[a];
        while (parent[b] != b) b = parent[b];
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        largest = max(largest, size[a]);
        cout << --n << ' ' << largest << '\n';
    }
}
