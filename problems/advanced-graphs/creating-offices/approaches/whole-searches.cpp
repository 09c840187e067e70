// Opens an office in the deepest city that allows one, and searches the whole tree from it. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, d;
    cin >> n >> d;
    vector<vector<int>> tree(n + 1);
    for (int a, b; cin >> a >> b;) {
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    // Lowers the distances from the start on. Returns the cities that it changed, nearest first.
    const auto spread = [&](int start, vector<int>& dist) {
        vector<int> order = {start};
        dist[start] = 0;
        for (size_t i = 0; i < order.size(); ++i) {
            const int v = order[i];
            for (const int to : tree[v]) {
                if (dist[to] <= dist[v] + 1) continue;
                dist[to] = dist[v] + 1;
                order.push_back(to);
            }
        }
        return order;
    };
    vector<int> depth(n + 1, n), to_office(n + 1, d), offices;
    vector<int> cities = spread(1, depth);
    reverse(cities.begin(), cities.end());
    for (const int city : cities) {
        if (to_office[city] < d) continue;
        offices.push_back(city);
        vector<int> dist(n + 1, n);
        for (const int v : spread(city, dist)) to_office[v] = min(to_office[v], dist[v]);
    }
    cout << offices.size() << '\n';
    for (const int city : offices) cout << city << ' ';
    cout << '\n';
}
