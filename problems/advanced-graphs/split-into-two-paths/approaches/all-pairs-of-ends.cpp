// With one path ending at the latest vertex, tries every earlier vertex as the other's end. O(n^2).
#include <bits/stdc++.h>

#include "topological_order.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> from(n + 1), into(n + 1);
    for (int a, b; m-- && cin >> a >> b;) from[a].push_back(b), into[b].push_back(a);
    const vector<int> order = rt::peel_sources(from);  // vertex 0, the empty path's end, is first
    const auto edge = [&](int a, int b) {              // between places in the order
        return a == 0 || count(into[order[b]].begin(), into[order[b]].end(), order[a]) > 0;
    };
    vector<int> possible(n + 1), came_from(n + 1, -1);
    possible[0] = 1;
    for (int i = 2; i <= n; ++i) {
        const bool continues = edge(i - 1, i);
        for (int other = 0; other < i - 1; ++other) {
            if (edge(other, i) && possible[other]) possible[i - 1] = 1, came_from[i] = other;
            if (!continues) possible[other] = 0;
        }
    }
    int other = static_cast<int>(find(possible.begin(), possible.end(), 1) - possible.begin());
    if (other > n) {
        cout << "NO\n";
        return 0;
    }
    deque<int> paths[2];
    for (int i = n, side = 0; i > 0; --i) {
        paths[side].push_front(order[i]);
        if (other == i - 1) other = came_from[i], side ^= 1;
    }
    cout << "YES\n";
    for (const auto& path : paths) {
        cout << path.size();
        for (const int vertex : path) cout << ' ' << vertex;
        cout << '\n';
    }
}
