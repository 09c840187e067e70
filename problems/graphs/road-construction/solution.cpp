// Road Construction: union-find with union by size. O(n + m log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> parent(n + 1), size(n + 1, 1);  // a root has the parent 0
    const auto find_root = [&](int city) {
        while (parent[city] != 0) city = parent[city];
        return city;
    };
    int components = n, largest = 1;
    while (m--) {
        int a, b;
        cin >> a >> b;
        a = find_root(a);
        b = find_root(b);
        if (a != b) {
            if (size[a] < size[b]) swap(a, b);
            parent[b] = a;
            size[a] += size[b];
            largest = max(largest, size[a]);
            --components;
        }
        cout << components << ' ' << largest << '\n';
    }
}
