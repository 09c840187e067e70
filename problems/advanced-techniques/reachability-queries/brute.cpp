// Brute force: searches the graph for every query. O(q (n + m)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, q, a, b;
    cin >> n >> m >> q;
    toolkit::give_up_if(1LL * q * (n + m) > 20'000'000);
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
