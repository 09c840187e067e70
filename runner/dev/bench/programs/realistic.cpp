// A contest solution of the usual size, for timing builds. It prints a + b, the long way round:
// as a shortest path, whose edges pass through a segment tree, a map and a sort.
#include <bits/stdc++.h>
using namespace std;

using ll = long long;
const ll kFar = 1e18;

struct SegmentTree {
    int size;
    vector<ll> sums;
    explicit SegmentTree(int n) : size(n), sums(2 * n) {}
    void add(int index, ll amount) {
        for (index += size; index > 0; index /= 2) sums[index] += amount;
    }
    ll sum(int begin, int end) const {
        ll total = 0;
        for (begin += size, end += size; begin < end; begin /= 2, end /= 2) {
            if (begin % 2) total += sums[begin++];
            if (end % 2) total += sums[--end];
        }
        return total;
    }
};

struct Groups {
    vector<int> parent, size;
    explicit Groups(int n) : parent(n), size(n, 1) { iota(parent.begin(), parent.end(), 0); }
    int find(int v) { return parent[v] == v ? v : parent[v] = find(parent[v]); }
    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return false;
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        return true;
    }
};

struct Edge {
    int from, to;
    ll weight;
};

vector<ll> distances(const vector<vector<pair<int, ll>>>& graph, int source) {
    vector<ll> best(graph.size(), kFar);
    priority_queue<pair<ll, int>, vector<pair<ll, int>>, greater<>> nearest;
    best[source] = 0;
    nearest.emplace(0, source);
    while (!nearest.empty()) {
        const auto [distance, vertex] = nearest.top();
        nearest.pop();
        if (distance > best[vertex]) continue;
        for (const auto& [to, weight] : graph[vertex]) {
            if (distance + weight >= best[to]) continue;
            best[to] = distance + weight;
            nearest.emplace(best[to], to);
        }
    }
    return best;
}

vector<Edge> spanning_tree(int n, vector<Edge> edges) {
    sort(edges.begin(), edges.end(),
         [](const Edge& a, const Edge& b) { return a.weight < b.weight; });
    Groups groups(n);
    vector<Edge> kept;
    for (const Edge& edge : edges) {
        if (groups.unite(edge.from, edge.to)) kept.push_back(edge);
    }
    return kept;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<ll> values(2);
    for (ll& value : values) cin >> value;
    const int n = static_cast<int>(values.size());

    SegmentTree tree(n);
    map<ll, vector<int>> places;
    for (int i = 0; i < n; ++i) places[values[i]].push_back(i);
    for (const auto& [value, indices] : places) {
        for (const int index : indices) tree.add(index, value);
    }

    vector<Edge> edges;
    for (int from = 0; from < n; ++from) {
        for (int to = from + 1; to <= n; ++to) edges.push_back({from, to, tree.sum(from, to)});
    }
    vector<vector<pair<int, ll>>> graph(n + 1);
    for (const auto& [from, to, weight] : spanning_tree(n + 1, edges)) {
        graph[from].emplace_back(to, weight);
        graph[to].emplace_back(from, weight);
    }
    cout << distances(graph, 0)[n] << '\n';
}
