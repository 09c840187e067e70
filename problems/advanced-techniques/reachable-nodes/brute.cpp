// Brute force: searches from every node. O(n (n + m)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, a, b;
    cin >> n >> m;
    toolkit::give_up_if(1LL * n * (n + m) > 20'000'000);
    vector<vector<int>> successors(n + 1);
    while (m-- && cin >> a >> b) successors[a].push_back(b);
    for (int start = 1; start <= n; ++start) {
        vector<bool> seen(n + 1);
        vector<int> found = {start};
        for (size_t i = 0; i < found.size(); ++i) {
            for (const int next : successors[found[i]]) {
                if (!seen[next]) found.push_back(next);
                seen[next] = true;
            }
        }
        cout << found.size() << (start < n ? ' ' : '\n');
    }
}
