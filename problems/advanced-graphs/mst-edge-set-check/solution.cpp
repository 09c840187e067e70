// MST Edge Set Check: tries a set's edges of each weight on top of all lighter edges, and undoes
// them. O((m + s) log(m + s)) for s members in all.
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

struct Edge {
    int a, b, weight, set;
};

int main() {
    ios::sync_with_stdio(false);
    int n, m, q;
    cin >> n >> m >> q;
    vector<Edge> edges(m), trials;
    for (Edge& edge : edges) cin >> edge.a >> edge.b >> edge.weight;
    for (int set = 0; set < q; ++set) {
        int size;
        cin >> size;
        while (size--) {
            int number;
            cin >> number;
            trials.push_back(edges[number - 1]);
            trials.back().set = set;
        }
    }
    const auto before = [](const Edge& x, const Edge& y) {
        return tie(x.weight, x.set) < tie(y.weight, y.set);
    };
    sort(edges.begin(), edges.end(), before);
    sort(trials.begin(), trials.end(), before);

    rt::RollbackUnionFind groups(n + 1);
    vector<bool> fits(q, true);
    auto lighter = edges.begin();
    for (auto trial = trials.begin(); trial != trials.end();) {
        const Edge first = *trial;
        for (; lighter->weight < first.weight; ++lighter) groups.unite(lighter->a, lighter->b);
        const int saved = groups.checkpoint();
        for (; trial != trials.end() && !before(first, *trial); ++trial) {
            if (!groups.unite(trial->a, trial->b)) fits[first.set] = false;
        }
        groups.roll_back(saved);
    }
    for (const bool yes : fits) cout << (yes ? "YES\n" : "NO\n");
}
