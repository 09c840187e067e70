// Finds the right number of days, but prints the augmenting paths, backward steps and all.
#include <bits/stdc++.h>
using namespace std;

int n;
multiset<int> exits[501];
bitset<501> seen;
vector<int> path;

bool augment(int room) {
    seen[room] = true;
    path.push_back(room);
    if (room == n) return true;
    for (const int next : exits[room]) {
        if (!seen[next] && augment(next)) return true;
    }
    path.pop_back();
    return false;
}

int main() {
    int m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        exits[a].insert(b);
    }
    vector<vector<int>> routes;
    for (; augment(1); seen.reset(), path.clear()) {
        routes.push_back(path);
        for (size_t i = 1; i < path.size(); ++i) {
            exits[path[i - 1]].erase(exits[path[i - 1]].find(path[i]));
            exits[path[i]].insert(path[i - 1]);
        }
    }
    cout << routes.size() << '\n';
    for (const auto& route : routes) {
        cout << route.size() << '\n';
        for (const int room : route) cout << room << (room == n ? '\n' : ' ');
    }
}
