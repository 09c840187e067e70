// A segment tree that keeps every version of its array. Version 0 is the initial array, and each
// set makes the next one. O(n) to build, O(log n) time an operation and O(log n) memory a set.
// Rules is as in segment_tree.hpp: Value, identity() and an associative combine(left, right).
#pragma once

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

template <class Rules>
class PersistentSegmentTree {
public:
    using Value = typename Rules::Value;

    // Every element starts as the identity. This takes O(1), however large the count.
    explicit PersistentSegmentTree(int count) : size_(count) { assert(count >= 0); }

    explicit PersistentSegmentTree(const std::vector<Value>& values)
        : size_(static_cast<int>(values.size())) {
        if (size_ > 0) roots_[0] = build(values, 0, size_);
    }

    int size() const { return size_; }

    // Returns the new version. The given one stays as it was.
    int set(int version, int index, const Value& value) {
        assert(0 <= index && index < size_);
        roots_.push_back(replace(root(version), 0, size_, index, value));
        return static_cast<int>(roots_.size()) - 1;
    }

    Value get(int version, int index) const { return query(version, index, index + 1); }

    Value query(int version, int begin, int end) const {
        assert(0 <= begin && begin <= end && end <= size_);
        return fold(root(version), 0, size_, begin, end);
    }

private:
    struct Node {
        Value value = Rules::identity();
        int left = 0;
        int right = 0;
    };

    int root(int version) const {
        assert(0 <= version && version < static_cast<int>(roots_.size()));
        return roots_[version];
    }

    int create(Value value, int left = 0, int right = 0) {
        nodes_.push_back({std::move(value), left, right});
        return static_cast<int>(nodes_.size()) - 1;
    }

    int join(int left, int right) {
        return create(Rules::combine(nodes_[left].value, nodes_[right].value), left, right);
    }

    int build(const std::vector<Value>& values, int low, int high) {
        if (high - low == 1) return create(values[low]);
        const int middle = low + (high - low) / 2;
        const int left = build(values, low, middle);
        return join(left, build(values, middle, high));
    }

    int replace(int node, int low, int high, int index, const Value& value) {
        if (high - low == 1) return create(value);
        const int middle = low + (high - low) / 2;
        const int left = nodes_[node].left;
        const int right = nodes_[node].right;
        if (index < middle) return join(replace(left, low, middle, index, value), right);
        return join(left, replace(right, middle, high, index, value));
    }

    Value fold(int node, int low, int high, int begin, int end) const {
        if (node == 0 || end <= low || high <= begin) return Rules::identity();
        if (begin <= low && high <= end) return nodes_[node].value;
        const int middle = low + (high - low) / 2;
        return Rules::combine(fold(nodes_[node].left, low, middle, begin, end),
                              fold(nodes_[node].right, middle, high, begin, end));
    }

    int size_;
    std::vector<Node> nodes_ = std::vector<Node>(1);  // node 0 is any stretch of identities
    std::vector<int> roots_ = {0};
};

}  // namespace rt
