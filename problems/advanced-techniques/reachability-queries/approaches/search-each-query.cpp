// A breadth-first search for every query, which stops at the target. O(q (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, q, a, b;
    cin >> n >> m >> q;
    vector<vector<int>> successors(n + 1);
    while (m-- && cin >> a >> b) successors[a].push_back(b);
    while (q-- && cin >> a >> b) {
        vector<bool> seen(n + 1);
        seen[a] = true;
        vector<int> found = {a};
        for (size_t i = 0; i < found.size() && !seen[b]; ++i) {
            for (const int next : successors[found[i]]) {
                if (!seen[next]) found.push_back(next);
                seen[next] = true;
            }
        }
        cout << (seen[b] ? "YES\n" : "NO\n");
    }
}
