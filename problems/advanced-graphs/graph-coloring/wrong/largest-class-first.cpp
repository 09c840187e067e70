// Gives each colour to as many of the remaining vertices as possible.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k = 0;
    cin >> n >> m;
    vector<int> edges, colour(n);
    for (int a, b; m-- && cin >> a >> b;) edges.push_back(1 << (a - 1) | 1 << (b - 1));
    for (int left = (1 << n) - 1, best = 0; left != 0; left ^= exchange(best, 0)) {
        for (int set = left; set != 0; set = (set - 1) & left) {
            if (__builtin_popcount(set) <= __builtin_popcount(best)) continue;
            if (none_of(edges.begin(), edges.end(), [&](int e) { return (set & e) == e; }))
                best = set;
        }
        ++k;
        for (int vertex = 0; vertex < n; ++vertex) {
            if (best >> vertex & 1) colour[vertex] = k;
        }
    }
    cout << k << '\n';
    for (const int c : colour) cout << c << ' ';
}
