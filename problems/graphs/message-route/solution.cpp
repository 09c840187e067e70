// Message Route: breadth-first search from 1, then follow the parents back from n. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> neighbours(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    vector<int> parent(n + 1);  // 0 until the computer is seen
    parent[1] = 1;
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        const int from = waiting.front();
        for (const int to : neighbours[from]) {
            if (parent[to] != 0) continue;
            parent[to] = from;
            waiting.push(to);
        }
    }
    if (parent[n] == 0) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    vector<int> route{n};
    while (route.back() != 1) route.push_back(parent[route.back()]);
    reverse(route.begin(), route.end());
    cout << route.size() << '\n';
    for (const int computer : route) cout << computer << (computer == n ? '\n' : ' ');
}
