// Counting Paths: four marks for each path, then the sum of each subtree. O(n log n + m).
#include <bits/stdc++.h>

// BEGIN TEMPLATE lowest_common_ancestor.hpp
// Lowest common ancestors in a rooted tree on [0, n), given each vertex's parent and -1 for the
// root. Any numbering will do. O(n log n) time and memory to build, O(1) a query, no recursion.
// For a tree given as adjacency lists, euler_tour(tree, root).parent is that array.

#include <algorithm>
#include <cassert>
#include <vector>

// Combines non-empty half-open ranges of a fixed array; by default it takes their minimum.
// Combine must be associative with combine(x, x) = x, as are min, max, gcd, and, or.
// O(n log n) time and memory to build, O(1) a query.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

struct Minimum {
    template <class Value>
    Value operator()(const Value& a, const Value& b) const {
        return b < a ? b : a;
    }
};

template <class Value, class Combine = Minimum>
class SparseTable {
public:
    explicit SparseTable(std::vector<Value> values, Combine combine = {})
        : combine_(std::move(combine)) {
        levels_.push_back(std::move(values));
        for (std::size_t half = 1; half < levels_.back().size(); half *= 2) {
            const std::vector<Value>& below = levels_.back();
            std::vector<Value> level(below.begin(), below.end() - half);
            for (std::size_t i = 0; i < level.size(); ++i) {
                level[i] = combine_(below[i], below[i + half]);
            }
            levels_.push_back(std::move(level));
        }
    }

    Value query(int begin, int end) const {
        assert(0 <= begin && begin < end && end <= static_cast<int>(levels_[0].size()));
        const int level = 31 - __builtin_clz(end - begin);
        return combine_(levels_[level][begin], levels_[level][end - (1 << level)]);
    }

private:
    Combine combine_;
    std::vector<std::vector<Value>> levels_;  // levels_[j][i] covers [i, i + 2^j)
};

}  // namespace rt

namespace rt {

class LowestCommonAncestor {
public:
    explicit LowestCommonAncestor(const std::vector<int>& parent)
        : place_(parent.size()), parent_places_(walk(parent)) {}

    int query(int one, int other) const {
        assert(0 <= std::min(one, other) && std::max(one, other) < static_cast<int>(place_.size()));
        if (one == other) return one;
        // In preorder, the vertices after the first up to the last all lie below the answer, and
        // one of them is its child.
        const auto [first, last] = std::minmax(place_[one], place_[other]);
        return preorder_[parent_places_.query(first + 1, last + 1)];
    }

private:
    // Fills preorder_ and place_. Returns, for each place, the place of the parent.
    std::vector<int> walk(const std::vector<int>& parent) {
        const int n = static_cast<int>(parent.size());
        std::vector<int> first_child(n, -1);
        std::vector<int> next_sibling(n, -1);
        std::vector<int> waiting;
        for (int vertex = 0; vertex < n; ++vertex) {
            assert(-1 <= parent[vertex] && parent[vertex] < n);
            if (parent[vertex] == -1) {
                waiting.push_back(vertex);
            } else {
                next_sibling[vertex] = first_child[parent[vertex]];
                first_child[parent[vertex]] = vertex;
            }
        }
        assert(waiting.size() == 1 && "a tree has one root");
        std::vector<int> places;
        while (!waiting.empty()) {
            const int vertex = waiting.back();
            waiting.pop_back();
            place_[vertex] = static_cast<int>(preorder_.size());
            preorder_.push_back(vertex);
            places.push_back(parent[vertex] == -1 ? 0 : place_[parent[vertex]]);
            if (next_sibling[vertex] != -1) waiting.push_back(next_sibling[vertex]);
            if (first_child[vertex] != -1) waiting.push_back(first_child[vertex]);
        }
        assert(preorder_.size() == parent.size() && "a tree has no cycle");
        return places;
    }

    std::vector<int> preorder_;
    std::vector<int> place_;  // of each vertex in preorder_
    SparseTable<int> parent_places_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    // Peels off leaves. parent[v] is the XOR of the neighbours that v still has.
    vector<int> parent(n), degree(n), order;  // children come before their parents
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        --a, --b;
        parent[a] ^= b, ++degree[a];
        parent[b] ^= a, ++degree[b];
    }
    for (int leaf = 1; leaf < n; ++leaf) {
        for (int v = leaf; v != 0 && degree[v] == 1; v = parent[v]) {
            order.push_back(v);
            degree[v] = 0;
            parent[parent[v]] ^= v, --degree[parent[v]];
        }
    }
    parent[0] = -1;
    const rt::LowestCommonAncestor ancestors(parent);
    vector<pair<int, int>> paths(m);
    for (auto& [a, b] : paths) cin >> a >> b;
    vector<int> marks(n);
    for (const auto& [a, b] : paths) {
        const int top = ancestors.query(a - 1, b - 1);
        ++marks[a - 1];
        ++marks[b - 1];
        --marks[top];
        if (top != 0) --marks[parent[top]];
    }
    for (const int v : order) marks[parent[v]] += marks[v];
    for (int v = 0; v < n; ++v) cout << marks[v] << (v + 1 < n ? ' ' : '\n');
}
