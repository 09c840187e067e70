// Runs the search over vertices and parities anew for each question. O(q (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> from(n + 1);
    for (int a, b; m-- && cin >> a >> b;) from[a].push_back(b), from[b].push_back(a);
    for (int a, b, x; q-- && cin >> a >> b >> x;) {
        vector<array<int, 2>> shortest(n + 1, {INT_MAX, INT_MAX});
        shortest[a][0] = 0;
        queue<pair<int, int>> waiting;
        for (waiting.emplace(a, 0); !waiting.empty(); waiting.pop()) {
            const int steps = waiting.front().second + 1;
            for (const int to : from[waiting.front().first]) {
                if (shortest[to][steps % 2] != INT_MAX) continue;
                shortest[to][steps % 2] = steps;
                waiting.emplace(to, steps);
            }
        }
        cout << (shortest[b][x % 2] <= x ? "YES\n" : "NO\n");
    }
}
