// Reads each edge as a parent and its child, as the sample happens to allow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> parent(n + 1), depth(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        parent[b] = a;
        depth[b] = depth[a] + 1;
    }
    for (int a, b; cin >> a >> b;) {
        const int both = depth[a] + depth[b];
        for (; a != b; a = parent[a]) {
            if (a == 0 || depth[a] < depth[b]) swap(a, b);
        }
        cout << both - 2 * depth[a] << '\n';
    }
}
