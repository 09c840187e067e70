// Transfer Speeds Sum: adds the cables from the fastest down. Each is the slowest for the pairs
// that it connects. O(n log n).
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

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<tuple<int, int, int>> cables(n - 1);
    for (auto& [speed, a, b] : cables) cin >> a >> b >> speed;
    sort(cables.rbegin(), cables.rend());
    rt::UnionFind parts(n + 1);
    long long total = 0;
    for (const auto& [speed, a, b] : cables) {
        total += 1LL * speed * parts.size_of(a) * parts.size_of(b);
        parts.unite(a, b);
    }
    cout << total << '\n';
}
