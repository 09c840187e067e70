// Distinct Routes: a maximum flow with capacities 1, split into routes. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

// Arc 2i is teleporter i, and arc 2i + 1 undoes it. Exactly one of the two is open.
int n, target[2000];
bool is_open[2000];
vector<int> leaving[501];
bitset<501> seen;

bool augment(int room) {
    if (room == n) return true;
    seen[room] = true;
    for (const int arc : leaving[room]) {
        if (!is_open[arc] || seen[target[arc]] || !augment(target[arc])) continue;
        swap(is_open[arc], is_open[arc ^ 1]);
        return true;
    }
    return false;
}

int main() {
    int m;
    cin >> n >> m;
    for (int arc = 0; arc < 2 * m; arc += 2) {
        cin >> target[arc + 1] >> target[arc];
        leaving[target[arc + 1]].push_back(arc);
        leaving[target[arc]].push_back(arc + 1);
        is_open[arc] = true;
    }
    int days = 0;
    for (; augment(1); seen.reset()) ++days;
    vector<vector<int>> used(n + 1);  // where the teleporters that carry a unit lead
    for (int arc = 0; arc < 2 * m; arc += 2) {
        if (!is_open[arc]) used[target[arc + 1]].push_back(target[arc]);
    }
    cout << days << '\n';
    while (days--) {
        vector<int> route = {1};
        while (route.back() != n) {
            vector<int>& exits = used[route.back()];
            route.push_back(exits.back());
            exits.pop_back();
        }
        cout << route.size() << '\n';
        for (const int room : route) cout << room << (room == n ? '\n' : ' ');
    }
}
