// School Excursion: subset sums of the groups' sizes, with equal groups bundled so that each size
// occurs at most twice. O(m + n sqrt(n) / 64).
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
    int n, m;
    cin >> n >> m;
    rt::UnionFind groups(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        groups.unite(a - 1, b - 1);
    }
    vector<int> copies(n + 1);
    for (int child = 0; child < n; ++child) {
        if (groups.find(child) == child) ++copies[groups.size_of(child)];
    }
    bitset<100'001> possible = 1;
    for (int size = 1; size <= n; ++size) {
        for (; copies[size] > 2; copies[size] -= 2) ++copies[size + size];
        while (copies[size]--) possible |= possible << size;
    }
    for (int total = 1; total <= n; ++total) cout << possible[total];
    cout << '\n';
}
