// A city joins a queue whenever a longer route to it turns up. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n + 1);
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    vector<int> longest(n + 1), parent(n + 1), queued(n + 1), route;
    longest[1] = 1;
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        const int city = waiting.front();
        queued[city] = false;
        for (const int to : flights[city]) {
            if (longest[city] < longest[to]) continue;
            longest[to] = longest[city] + 1;
            parent[to] = city;
            if (!exchange(queued[to], true)) waiting.push(to);
        }
    }
    for (int city = n; longest[city] > 0; city = parent[city]) route.push_back(city);
    cout << (route.empty() ? "IMPOSSIBLE" : to_string(route.size())) << '\n';
    for (; !route.empty(); route.pop_back()) cout << route.back() << ' ';
}
