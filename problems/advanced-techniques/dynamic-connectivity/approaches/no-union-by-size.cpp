// Hangs the first root under the second whatever their sizes, so that a find can take O(n).
#include <bits/stdc++.h>
using namespace std;

struct Sets {
    vector<int> parent, attached;
    explicit Sets(int n) : parent(n, -1) {}
    int find(int v) { return parent[v] < 0 ? v : find(parent[v]); }
    void unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return;
        parent[a] = b;
        attached.push_back(a);
    }
    int set_count() const { return parent.size() - attached.size(); }
    int checkpoint() const { return attached.size(); }
    void roll_back(int earlier) {
        for (; checkpoint() > earlier; attached.pop_back()) parent[attached.back()] = -1;
    }
};

using Edge = pair<int, int>;
vector<vector<Edge>> stored;

// The node stands for the moments [low, high).
void store(int node, int low, int high, int birth, int death, Edge edge) {
    if (birth <= low && high <= death) return stored[node].push_back(edge);
    const int middle = (low + high) / 2;
    if (birth < middle) store(2 * node, low, middle, birth, death, edge);
    if (middle < death) store(2 * node + 1, middle, high, birth, death, edge);
}

void walk(int node, int low, int high, Sets& sets) {
    const int before = sets.checkpoint();
    for (const auto& [a, b] : stored[node]) sets.unite(a, b);
    if (high - low == 1) {
        cout << sets.set_count() << ' ';
    } else {
        walk(2 * node, low, (low + high) / 2, sets);
        walk(2 * node + 1, (low + high) / 2, high, sets);
    }
    sets.roll_back(before);
}

Edge read_edge() {
    int a, b;
    cin >> a >> b;
    return {min(a, b) - 1, max(a, b) - 1};
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    stored.resize(4 * k);
    map<Edge, int> born;
    while (m--) born[read_edge()] = 0;
    for (int moment = 1; moment <= k; ++moment) {
        int type;
        cin >> type;
        const Edge edge = read_edge();
        const auto entry = born.emplace(edge, moment).first;
        if (type == 1) continue;
        store(1, 0, k + 1, entry->second, moment, edge);
        born.erase(entry);
    }
    for (const auto& [edge, birth] : born) store(1, 0, k + 1, birth, k + 1, edge);
    Sets sets(n);
    walk(1, 0, k + 1, sets);
    cout << '\n';
}
