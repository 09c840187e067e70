// Planets Cycles: walk until a planet has been seen, then fill in the answers backwards. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> t(n + 1), answer(n + 1), path;
    for (int x = 1; x <= n; ++x) cin >> t[x];
    vector<bool> seen(n + 1);
    for (int start = 1; start <= n; ++start) {
        int x = start;
        for (; !seen[x]; x = t[x]) {
            seen[x] = true;
            path.push_back(x);
        }
        if (answer[x] == 0) {  // the walk has run into itself
            const int length = path.end() - find(path.begin(), path.end(), x);
            for (int i = 0; i < length; ++i, path.pop_back()) answer[path.back()] = length;
        }
        for (; !path.empty(); path.pop_back()) answer[path.back()] = answer[t[path.back()]] + 1;
    }
    for (int x = 1; x <= n; ++x) cout << answer[x] << (x < n ? ' ' : '\n');
}
