// Network Breakdown: starts after the last breakdown, and repairs the cables. O(n + m log m).
#include <bits/stdc++.h>

// BEGIN TEMPLATE union_find.hpp
// Disjoint sets over the elements [0, n), with union by size and path halving.
// O(n) to build, amortised O(alpha(n)) an operation.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

class UnionFind {
public:
    explicit UnionFind(int count) : set_count_(count) {
        assert(count >= 0);
        link_.assign(count, -1);
    }

    // The element that stands for the set.
    int find(int element) {
        assert(static_cast<std::size_t>(element) < link_.size());
        while (link_[element] >= 0) {
            const int parent = link_[element];
            if (link_[parent] < 0) return parent;
            element = link_[element] = link_[parent];
        }
        return element;
    }

    // False if the two were in one set already.
    bool unite(int one, int other) {
        int larger = find(one);
        int smaller = find(other);
        if (larger == smaller) return false;
        if (-link_[larger] < -link_[smaller]) std::swap(larger, smaller);
        link_[larger] += link_[smaller];
        link_[smaller] = larger;
        --set_count_;
        return true;
    }

    bool connected(int one, int other) { return find(one) == find(other); }
    int size_of(int element) { return -link_[find(element)]; }
    int set_count() const { return set_count_; }

private:
    std::vector<int> link_;  // the parent, or minus the size for a root
    int set_count_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

vector<pair<int, int>> read_cables(int count) {
    vector<pair<int, int>> cables(count);
    for (auto& [a, b] : cables) {
        cin >> a >> b;
        --a, --b;
        if (a > b) swap(a, b);
    }
    return cables;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    const auto cables = read_cables(m), broken = read_cables(k);
    auto sorted = broken;
    sort(sorted.begin(), sorted.end());
    rt::UnionFind network(n);
    for (const auto& [a, b] : cables) {
        if (!binary_search(sorted.begin(), sorted.end(), pair(a, b))) network.unite(a, b);
    }
    vector<int> answers(k);
    for (int i = k - 1; i >= 0; --i) {
        answers[i] = network.set_count();
        network.unite(broken[i].first, broken[i].second);
    }
    for (const int answer : answers) cout << answer << ' ';
    cout << '\n';
}
