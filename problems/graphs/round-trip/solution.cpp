// Round Trip: the first back edge of a depth-first search closes a cycle. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> neighbours;
vector<int> parent;  // 0 until the city is seen

bool prints_trip(int city, int came_from) {
    parent[city] = came_from;
    for (const int to : neighbours[city]) {
        if (to == came_from) continue;
        if (parent[to] != 0) {
            vector<int> trip{to};
            for (int at = city; at != to; at = parent[at]) trip.push_back(at);
            cout << trip.size() + 1 << '\n';
            for (const int stop : trip) cout << stop << ' ';
            cout << to << '\n';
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
    neighbours.resize(n + 1);
    parent.resize(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (int city = 1; city <= n; ++city) {
        if (parent[city] == 0 && prints_trip(city, city)) return 0;
    }
    cout << "IMPOSSIBLE\n";
}
