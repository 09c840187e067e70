// Critical Cities: the cities of one route that no detour passes over. O(n log n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> flights[100'001];
int came_from[100'001], place[100'001];  // on the route, from 1
bool searched[100'001];

// The highest place at which a detour through this city ends, leaving out cities searched before.
int rejoin(int city) {
    int farthest = 0;
    for (const int to : flights[city]) {
        if (place[to]) {
            farthest = max(farthest, place[to]);
        } else if (!exchange(searched[to], true)) {
            farthest = max(farthest, rejoin(to));
        }
    }
    return farthest;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
    }
    vector<int> order = {1}, route = {n}, critical;
    for (size_t i = 0; i < order.size(); ++i) {
        for (const int to : flights[order[i]]) {
            if (came_from[to]) continue;
            came_from[to] = order[i];
            order.push_back(to);
        }
    }
    while (route.back() != 1) route.push_back(came_from[route.back()]);
    reverse(route.begin(), route.end());
    for (size_t i = 0; i < route.size(); ++i) place[route[i]] = i + 1;
    int farthest = 1;
    for (const int city : route) {
        if (farthest == place[city]) critical.push_back(city);
        farthest = max(farthest, rejoin(city));
    }
    sort(critical.begin(), critical.end());
    cout << critical.size() << '\n';
    for (const int city : critical) cout << city << ' ';
    cout << '\n';
}
