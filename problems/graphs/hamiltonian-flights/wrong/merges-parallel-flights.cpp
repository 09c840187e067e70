// Remembers only whether there is a flight between two cities, not how many there are.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<set<int>> sources(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        sources[b - 1].insert(a - 1);
    }
    vector<array<int, 20>> ways(1 << n);
    ways[1][0] = 1;
    for (int visited = 3; visited < 1 << n; visited += 2) {
        for (int last = 1; last < n; ++last) {
            if (!(visited >> last & 1)) continue;
            long long sum = 0;
            for (const int from : sources[last]) sum += ways[visited ^ 1 << last][from];
            ways[visited][last] = sum % 1'000'000'007;
        }
    }
    cout << ways.back()[n - 1] << '\n';
}
