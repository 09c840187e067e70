// Finds one route, and searches again without each of its cities. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n + 1);
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    const auto search_without = [&](int closed) {
        vector<int> came_from(n + 1), order = {1};
        for (size_t i = 0; i < order.size(); ++i) {
            for (const int to : flights[order[i]]) {
                if (to == closed || came_from[to]) continue;
                came_from[to] = order[i];
                order.push_back(to);
            }
        }
        return came_from;
    };
    const vector<int> came_from = search_without(0);
    set<int> critical = {1};
    for (int city = n; city != 1; city = came_from[city]) {
        if (!search_without(city)[n]) critical.insert(city);
    }
    cout << critical.size() << '\n';
    for (const int city : critical) cout << city << ' ';
    cout << '\n';
}
