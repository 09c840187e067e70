// Game Routes: pass the numbers of ways forward in topological order. O(n + m).
#include <bits/stdc++.h>
using namespace std;

const int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> teleporters(n + 1);
    vector<int> waits_for(n + 1), ways(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        teleporters[a].push_back(b);
        ++waits_for[b];
    }
    queue<int> ready;
    for (int level = 1; level <= n; ++level) {
        if (waits_for[level] == 0) ready.push(level);
    }
    ways[1] = 1;
    for (; !ready.empty(); ready.pop()) {
        const int level = ready.front();
        for (const int to : teleporters[level]) {
            ways[to] = (ways[to] + ways[level]) % kModulus;
            if (--waits_for[to] == 0) ready.push(to);
        }
    }
    cout << ways[n] << '\n';
}
