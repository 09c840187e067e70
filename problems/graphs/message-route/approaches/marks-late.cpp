// Marks a computer only when it leaves the queue, and so handles it once for each shortest route.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> neighbours(n + 1);
    for (int a, b; cin >> a >> b;) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    vector<int> parent(n + 1), done(n + 1), route;
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        const int from = waiting.front();
        done[from] = true;
        for (const int to : neighbours[from]) {
            if (done[to]) continue;
            if (parent[to] == 0) parent[to] = from;
            waiting.push(to);
        }
    }
    for (int at = n; done[at]; at = parent[at]) route.push_back(at);
    cout << (route.empty() ? "IMPOSSIBLE" : to_string(route.size())) << '\n';
    for (; !route.empty(); route.pop_back()) cout << route.back() << ' ';
}
