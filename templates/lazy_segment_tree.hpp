// Updates and combines half-open ranges of an array. O(n) to build, O(log n) an operation.
// Rules says how. Update{} must change nothing, combine must be associative, and updating two
// parts must equal updating their combination. For adding to ranges and summing them:
//     struct Rules {
//         using Value = long long;
//         using Update = long long;
//         static Value combine(Value left, Value right) { return left + right; }
//         static Value apply(Update add, Value sum, int length) { return sum + add * length; }
//         static Update compose(Update later, Update earlier) { return later + earlier; }
//     };
#pragma once

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

template <class Rules>
class LazySegmentTree {
public:
    using Value = typename Rules::Value;
    using Update = typename Rules::Update;

    explicit LazySegmentTree(const std::vector<Value>& values)
        : size_(static_cast<int>(values.size())) {
        while ((1 << height_) < size_) ++height_;
        nodes_.resize(2 << height_);
        for (int i = 0; i < size_; ++i) nodes_[leaf(i)].value = values[i];
        for (int node = leaf(0) - 1; node >= 1; --node) pull(node);
    }

    void update(int begin, int end, const Update& change) {
        assert(0 <= begin && begin <= end && end <= size_);
        if (begin == end) return;
        // Walk down to both ends of the range, carrying the pending updates off the two paths.
        const int first = leaf(begin);
        const int last = leaf(end - 1);
        Update first_owed{};
        Update last_owed{};
        for (int level = height_ - 1; level >= 0; --level) {
            const int left = first >> level;
            const int right = last >> level;
            first_owed = collect(left / 2, first_owed);
            if (left / 2 == right / 2) {
                last_owed = first_owed;
                if (left == right) apply(left ^ 1, first_owed, 1 << level);
                continue;
            }
            // The paths have parted, and the siblings between them are in the range.
            last_owed = collect(right / 2, last_owed);
            apply(left ^ 1, left % 2 == 0 ? Rules::compose(change, first_owed) : first_owed,
                  1 << level);
            apply(right ^ 1, right % 2 == 1 ? Rules::compose(change, last_owed) : last_owed,
                  1 << level);
        }
        apply(first, Rules::compose(change, first_owed), 1);
        if (first != last) apply(last, Rules::compose(change, last_owed), 1);
        for (int level = 1; level <= height_; ++level) {
            pull(first >> level);
            pull(last >> level);
        }
    }

    // The range must not be empty. Pending updates go onto the answer as it climbs.
    Value query(int begin, int end) const {
        assert(0 <= begin && begin < end && end <= size_);
        Part left = whole(leaf(begin), 1);
        if (end - begin > 1) {
            Part right = whole(leaf(end - 1), 1);
            for (int length = 1; left.node / 2 != right.node / 2; length *= 2) {
                left = lift(left.node % 2 == 0 ? join(left, whole(left.node + 1, length)) : left);
                right =
                    lift(right.node % 2 == 1 ? join(whole(right.node - 1, length), right) : right);
            }
            left = join(left, right);
        }
        while (left.node > 1) left = lift(left);
        return left.value;
    }

private:
    struct Node {
        Value value{};
        Update pending{};  // already in value, still owed to the children
    };

    // A stretch of the queried range, with the updates that are pending below the node's parent.
    struct Part {
        int node;
        int length;
        Value value;
    };

    int leaf(int index) const { return (1 << height_) + index; }

    void apply(int node, const Update& change, int length) {
        nodes_[node].value = Rules::apply(change, nodes_[node].value, length);
        nodes_[node].pending = Rules::compose(change, nodes_[node].pending);
    }

    // Takes the node's pending update, followed by the later ones from above it.
    Update collect(int node, const Update& above) {
        return Rules::compose(above, std::exchange(nodes_[node].pending, Update{}));
    }

    void pull(int node) {
        nodes_[node].value = Rules::combine(nodes_[2 * node].value, nodes_[2 * node + 1].value);
    }

    Part whole(int node, int length) const { return {node, length, nodes_[node].value}; }

    static Part join(const Part& left, const Part& right) {
        return {left.node, left.length + right.length, Rules::combine(left.value, right.value)};
    }

    Part lift(const Part& part) const {
        const int parent = part.node / 2;
        return {parent, part.length, Rules::apply(nodes_[parent].pending, part.value, part.length)};
    }

    int size_;
    int height_ = 0;
    std::vector<Node> nodes_;  // a perfect tree; no answer reads a node that reaches past size_
};

}  // namespace rt
