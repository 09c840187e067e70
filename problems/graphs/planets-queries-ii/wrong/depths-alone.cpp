// Takes any planet that is nearer to the same cycle to be on the way there.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> t(n + 1), cycle(n + 1), length(n + 1), place(n + 1), depth(n + 1), walked(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    for (int start = 1; start <= n; ++start) {
        vector<int> path;
        int x = start;
        for (; !walked[x]; x = t[x]) walked[x] = 1, path.push_back(x);
        for (int y = x; cycle[y] == 0; y = t[y]) cycle[y] = x, place[y] = length[x]++;
        reverse(path.begin(), path.end());
        for (const int y : path) {
            if (cycle[y] != 0) continue;
            cycle[y] = cycle[t[y]], place[y] = place[t[y]], depth[y] = depth[t[y]] + 1;
        }
    }
    while (q--) {
        int a, b, steps = -1;
        cin >> a >> b;
        const int lap = length[cycle[a]];
        if (cycle[a] == cycle[b] && depth[b] == 0) {
            steps = depth[a] + (place[b] - place[a] + lap) % lap;
        } else if (a == b || (cycle[a] == cycle[b] && depth[a] > depth[b])) {
            steps = depth[a] - depth[b];
        }
        cout << steps << '\n';
    }
}
