// Disjoint sets over the elements [0, n) whose unions can be undone, the latest first.
// O(n) to build, O(log n) an operation, and O(1) for each union undone.
#pragma once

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
