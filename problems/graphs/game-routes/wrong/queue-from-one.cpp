// Starts the queue with level 1 alone, so that teleporters from unreachable levels block it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> teleporters(n + 1);
    vector<int> waits_for(n + 1), ways(n + 1), order{1};
    for (int a, b; cin >> a >> b; ++waits_for[b]) teleporters[a].push_back(b);
    ways[1] = 1;
    for (size_t taken = 0; taken < order.size(); ++taken) {
        for (const int to : teleporters[order[taken]]) {
            ways[to] = (ways[to] + ways[order[taken]]) % 1'000'000'007;
            if (--waits_for[to] == 0) order.push_back(to);
        }
    }
    cout << ways[n] << '\n';
}
