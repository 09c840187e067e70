// Brute force: lists every route that repeats no room, and tries every way to combine them.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, from[20], to[20];
vector<pair<int, vector<int>>> routes;  // the set of teleporters, and the rooms
vector<int> rooms = {1};

void list_routes(int used) {
    if (rooms.back() == n) {
        routes.emplace_back(used, rooms);
        return;
    }
    for (int i = 0; i < m; ++i) {
        if (from[i] != rooms.back() || count(rooms.begin(), rooms.end(), to[i]) > 0) continue;
        rooms.push_back(to[i]);
        list_routes(used | 1 << i);
        rooms.pop_back();
    }
}

vector<size_t> most_routes(size_t first, int used) {
    vector<size_t> best;
    for (size_t i = first; i < routes.size(); ++i) {
        if (routes[i].first & used) continue;
        vector<size_t> chosen = most_routes(i + 1, used | routes[i].first);
        chosen.push_back(i);
        if (chosen.size() > best.size()) best = chosen;
    }
    return best;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(m > 20);
    for (int i = 0; i < m; ++i) cin >> from[i] >> to[i];
    list_routes(0);
    const vector<size_t> best = most_routes(0, 0);
    cout << best.size() << '\n';
    for (const size_t i : best) {
        cout << routes[i].second.size() << '\n';
        for (const int room : routes[i].second) cout << room << (room == n ? '\n' : ' ');
    }
}
