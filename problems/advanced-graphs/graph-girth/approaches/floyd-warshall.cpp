// Before Floyd-Warshall admits vertex k, closes cycles through two of its neighbours. O(n^3).
#include <bits/stdc++.h>
using namespace std;

const int kFar = 1'000'000;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> dist(n, vector<int>(n, kFar)), lower(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        --a, --b;
        dist[a][b] = dist[b][a] = 1;
        lower[max(a, b)].push_back(min(a, b));
    }
    int girth = kFar;
    for (int k = 0; k < n; ++k) {
        for (const int a : lower[k]) {
            for (const int b : lower[k]) {
                if (a != b) girth = min(girth, dist[a][b] + 2);
            }
        }
        for (int a = 0; a < n; ++a) {
            for (int b = 0; b < n; ++b) dist[a][b] = min(dist[a][b], dist[a][k] + dist[k][b]);
        }
    }
    cout << (girth == kFar ? -1 : girth) << '\n';
}
