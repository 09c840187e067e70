// Takes the flow from the library, and follows it from room 1 by the earliest teleporter listed.
#include <bits/stdc++.h>

#include "max_flow.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::MaxFlow<int> game(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        game.add_edge(a, b, 1);
    }
    int days = game.flow(1, n);
    vector<queue<int>> exits(n + 1);
    for (const auto& edge : game.edges()) {
        if (edge.flow == 1) exits[edge.from].push(edge.to);
    }
    cout << days << '\n';
    while (days--) {
        vector<int> route = {1};
        for (int room = 1; room != n; room = route.back()) {
            route.push_back(exits[room].front());
            exits[room].pop();
        }
        cout << route.size() << '\n';
        for (const int room : route) cout << room << (room == n ? '\n' : ' ');
    }
}
