// Download Speed: maximum flow by shortest augmenting paths (Edmonds-Karp). O(n m^2).
#include <bits/stdc++.h>
using namespace std;

struct Arc {
    int from, to, room;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Arc> arcs;  // arc i ^ 1 is the opposite of arc i
    vector<vector<int>> leaving(n + 1);
    while (m--) {
        int a, b, capacity;
        cin >> a >> b >> capacity;
        for (const Arc& arc : {Arc{a, b, capacity}, Arc{b, a, 0}}) {
            leaving[arc.from].push_back(arcs.size());
            arcs.push_back(arc);
        }
    }
    long long total = 0;
    while (true) {
        vector<int> reached = {1}, arrived_by(n + 1, -1);
        for (size_t done = 0; done < reached.size(); ++done) {
            for (const int i : leaving[reached[done]]) {
                const int to = arcs[i].to;
                if (arcs[i].room == 0 || to == 1 || arrived_by[to] != -1) continue;
                arrived_by[to] = i;
                reached.push_back(to);
            }
        }
        if (arrived_by[n] == -1) break;
        vector<int> path;
        for (int v = n; v != 1; v = arcs[path.back()].from) path.push_back(arrived_by[v]);
        int amount = INT_MAX;
        for (const int i : path) amount = min(amount, arcs[i].room);
        for (const int i : path) {
            arcs[i].room -= amount;
            arcs[i ^ 1].room += amount;
        }
        total += amount;
    }
    cout << total << '\n';
}
