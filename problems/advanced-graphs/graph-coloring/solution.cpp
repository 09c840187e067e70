// Graph Coloring: the fewest independent sets that make up each set of vertices. O(3^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> neighbours(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a - 1] |= 1 << (b - 1);
        neighbours[b - 1] |= 1 << (a - 1);
    }
    const int all = (1 << n) - 1;
    vector<int> independent(all + 1), fewest(all + 1), last_class(all + 1);
    independent[0] = true;
    for (int set = 1; set <= all; ++set) {
        const int first = __builtin_ctz(set), rest = set ^ 1 << first;
        const int allowed = rest & ~neighbours[first];
        independent[set] = independent[rest] && allowed == rest;
        fewest[set] = INT_MAX;
        for (int others = allowed;; others = (others - 1) & allowed) {
            if (independent[others] && fewest[rest ^ others] + 1 < fewest[set]) {
                fewest[set] = fewest[rest ^ others] + 1;
                last_class[set] = others | 1 << first;
            }
            if (others == 0) break;
        }
    }
    cout << fewest[all] << '\n';
    for (int vertex = 0; vertex < n; ++vertex) {
        int set = all;
        while (!(last_class[set] >> vertex & 1)) set ^= last_class[set];
        cout << fewest[set] << ' ';
    }
    cout << '\n';
}
