// Takes a shortest route, removes its teleporters for good, and repeats.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<set<int>> sources(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        sources[b].insert(a);
    }
    string routes;
    int days = 0;
    for (;; ++days) {
        vector<int> reached = {n}, next(n + 1), length(n + 1);
        length[n] = 1;
        for (size_t done = 0; done < reached.size(); ++done) {
            const int to = reached[done];
            for (const int from : sources[to]) {
                if (length[from] != 0) continue;
                length[from] = length[to] + 1, next[from] = to, reached.push_back(from);
            }
        }
        if (length[1] == 0) break;
        routes += to_string(length[1]) + '\n';
        for (int room = 1; room != n; room = next[room]) {
            routes += to_string(room) + ' ';
            sources[next[room]].erase(room);
        }
        routes += to_string(n) + '\n';
    }
    cout << days << '\n' << routes;
}
