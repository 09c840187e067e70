// Dynamic Connectivity: put each edge's lifetime into a segment tree over the moments, and walk
// through it with a union-find that can undo. O((m + k) log k log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE rollback_union_find.hpp
// Disjoint sets over the elements [0, n) whose unions can be undone, the latest first.
// O(n) to build, O(log n) an operation, and O(1) for each union undone.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

class RollbackUnionFind {
public:
    explicit RollbackUnionFind(int count) {
        assert(count >= 0);
        link_.assign(count, -1);
    }

    // The element that stands for the set.
    int find(int element) const {
        assert(0 <= element && element < static_cast<int>(link_.size()));
        while (link_[element] >= 0) element = link_[element];
        return element;
    }

    // False if the two were in one set already.
    bool unite(int one, int other) {
        int larger = find(one);
        int smaller = find(other);
        if (larger == smaller) return false;
        if (-link_[larger] < -link_[smaller]) std::swap(larger, smaller);
        history_.emplace_back(smaller, link_[smaller]);
        link_[larger] += link_[smaller];
        link_[smaller] = larger;
        return true;
    }

    bool connected(int one, int other) const { return find(one) == find(other); }
    int size_of(int element) const { return -link_[find(element)]; }
    int set_count() const { return static_cast<int>(link_.size() - history_.size()); }

    // Names the present state for roll_back. It is the number of unions in force.
    int checkpoint() const { return static_cast<int>(history_.size()); }

    void roll_back(int earlier) {
        assert(0 <= earlier && earlier <= checkpoint());
        for (; checkpoint() > earlier; history_.pop_back()) {
            const auto [root, link] = history_.back();
            link_[link_[root]] -= link;
            link_[root] = link;
        }
    }

private:
    std::vector<int> link_;                     // the parent, or minus the size for a root
    std::vector<std::pair<int, int>> history_;  // each root that was attached, and its old link
};

}  // namespace rt
// END TEMPLATE
using namespace std;

using Edge = pair<int, int>;
vector<vector<Edge>> stored;

// The node stands for the moments [low, high).
void store(int node, int low, int high, int birth, int death, Edge edge) {
    if (birth <= low && high <= death) return stored[node].push_back(edge);
    const int middle = (low + high) / 2;
    if (birth < middle) store(2 * node, low, middle, birth, death, edge);
    if (middle < death) store(2 * node + 1, middle, high, birth, death, edge);
}

void walk(int node, int low, int high, rt::RollbackUnionFind& sets) {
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
    rt::RollbackUnionFind sets(n);
    walk(1, 0, k + 1, sets);
    cout << '\n';
}
