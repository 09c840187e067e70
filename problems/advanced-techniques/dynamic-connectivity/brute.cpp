// Brute force: searches the whole graph after every event. O(k (n + m + k)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<set<int>> neighbours;
vector<bool> seen;

void visit_from(int v) {
    seen[v] = true;
    for (const int next : neighbours[v]) {
        if (!seen[next]) visit_from(next);
    }
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(1LL * k * (n + m + k) > 3'000'000);
    neighbours.resize(n + 1);
    for (int moment = 1 - m; moment <= k; ++moment) {
        int type = 1, a, b;
        if (moment > 0) cin >> type;
        cin >> a >> b;
        if (type == 1) {
            neighbours[a].insert(b);
            neighbours[b].insert(a);
        } else {
            neighbours[a].erase(b);
            neighbours[b].erase(a);
        }
        if (moment < 0) continue;
        seen.assign(n + 1, false);
        int components = 0;
        for (int v = 1; v <= n; ++v) {
            if (seen[v]) continue;
            ++components;
            visit_from(v);
        }
        cout << components << (moment < k ? ' ' : '\n');
    }
}
