// Searches from city 1 only.
#include <bits/stdc++.h>
using namespace std;

vector<int> neighbours[100'001];
int parent[100'001];

bool prints_trip(int city, int came_from) {
    parent[city] = came_from;
    for (const int to : neighbours[city]) {
        if (to == came_from) continue;
        if (parent[to] != 0) {
            vector<int> trip{to, city};
            while (trip.back() != to) trip.push_back(parent[trip.back()]);
            cout << trip.size() << '\n';
            for (const int stop : trip) cout << stop << ' ';
            return true;
        }
        if (prints_trip(to, city)) return true;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    if (!prints_trip(1, 1)) cout << "IMPOSSIBLE\n";
}
