// Polynomial Queries: a lazy segment tree whose updates add slope * i + offset at position i.
// O(n + q log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE lazy_segment_tree.hpp
// Updates, combines and searches ranges of an array. O(n) to build, O(log n) an operation.
// Rules says how. Update{} must change nothing, combine must be associative, and updating two
// parts must equal updating their combination. For adding to ranges and summing them:
//     struct Rules {
//         using Value = long long;
//         using Update = long long;
//         static Value combine(Value left, Value right) { return left + right; }
//         static Value apply(Update add, Value sum, int length) { return sum + add * length; }
//         static Update compose(Update later, Update earlier) { return later + earlier; }
//     };

#include <array>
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

    int size() const { return size_; }
    Value get(int index) const { return query(index, index + 1); }

    void set(int index, Value value) {
        assert(0 <= index && index < size_);
        carry_down(leaf(index), height_, 0, Update{}, kAsOwed);
        nodes_[leaf(index)].value = std::move(value);
        pull_path(leaf(index), height_);
    }

    void update(int begin, int end, const Update& change) {
        assert(0 <= begin && begin <= end && end <= size_);
        if (begin == end) return;
        const int first = leaf(begin);
        const int last = leaf(end - 1);
        const int fork = common_level(first, last);
        prefetch(first);
        prefetch(last);
        Update owed = carry_down(first, height_, fork, Update{}, kAsOwed);
        if (fork > 0) owed = collect(first >> fork, owed);
        // Below the fork, the siblings between the two paths are in the range. Looking the change
        // up by the sibling's side saves an unpredictable branch.
        const Update by_side[] = {Update{}, change, Update{}};
        const auto update_side = [&](int target, const Update* changes) {
            const auto amend = [&](int sibling, const Update& earlier) -> Update {
                return Rules::compose(changes[sibling & 1], earlier);
            };
            const Update earlier = carry_down(target, fork - 1, 0, owed, amend);
            apply(target, Rules::compose(change, earlier), 1);
        };
        update_side(first, by_side);
        if (first != last) update_side(last, by_side + 1);
        pull_path(first, fork - 1);
        pull_path(last, height_);
    }

    // The range must not be empty.
    Value query(int begin, int end) const {
        assert(0 <= begin && begin < end && end <= size_);
        const int first = leaf(begin);
        const int last = leaf(end - 1);
        const int fork = common_level(first, last);
        prefetch(first);
        prefetch(last);
        Owed owed;
        owed[height_] = Update{};
        trace(first, height_, owed);
        Value left = current(first, 0, owed);
        if (first == last) return left;
        // A set bit marks a level on which the path's sibling is in the range.
        const int below_fork = (1 << (fork - 1)) - 1;
        for (int levels = ~first & below_fork; levels != 0; levels &= levels - 1) {
            const int level = __builtin_ctz(levels);
            left = Rules::combine(left, current((first >> level) + 1, level, owed));
        }
        trace(last, fork, owed);
        Value right = current(last, 0, owed);
        for (int levels = last & below_fork; levels != 0; levels &= levels - 1) {
            const int level = __builtin_ctz(levels);
            right = Rules::combine(current((last >> level) - 1, level, owed), right);
        }
        return Rules::combine(left, right);
    }

    // The largest end with holds(query(begin, end)), or begin if there is none. Once holds fails,
    // it must fail for every longer range.
    template <class Predicate>
    int max_right(int begin, Predicate holds) const {
        assert(0 <= begin && begin <= size_);
        return begin + reach<true>(leaf(begin), size_ - begin, holds);
    }

    // Likewise the smallest begin with holds(query(begin, end)), or end if there is none.
    template <class Predicate>
    int min_left(int end, Predicate holds) const {
        assert(0 <= end && end <= size_);
        return end - reach<false>(leaf(end - 1), end, holds);
    }

private:
    struct Node {
        Value value{};
        Update pending{};  // already in value, still owed to the children
    };

    // By level, with the leaves on 0: what the ancestors owe to a path's node and to its sibling.
    using Owed = std::array<Update, 31>;

    int leaf(int index) const { return (1 << height_) + index; }
    static int common_level(int a, int b) { return a == b ? 0 : 32 - __builtin_clz(a ^ b); }
    static constexpr auto kAsOwed = [](int /*sibling*/, const Update& owed) { return owed; };

    // The low levels are seldom in the cache, and a walk from the root would wait for each in turn.
    void prefetch(int target) const {
        for (int node = target; node >= 4096; node >>= 1) __builtin_prefetch(&nodes_[node]);
    }

    void apply(int node, const Update& change, int length) {
        nodes_[node].value = Rules::apply(change, nodes_[node].value, length);
        nodes_[node].pending = Rules::compose(change, nodes_[node].pending);
    }

    // Takes the node's pending update, followed by the later ones from above it.
    Update collect(int node, const Update& above) {
        return Rules::compose(above, std::exchange(nodes_[node].pending, Update{}));
    }

    // Carries the pending updates off the path to a leaf, and gives amend(sibling, owed) to each
    // sibling on the way. Returns what the path's node on level `bottom` is owed.
    template <class Amend>
    Update carry_down(int target, int top, int bottom, Update owed, Amend amend) {
        for (int level = top - 1; level >= bottom; --level) {
            const int sibling = (target >> level) ^ 1;
            owed = collect(sibling >> 1, owed);
            apply(sibling, amend(sibling, owed), 1 << level);
        }
        return owed;
    }

    void pull(int node) {
        nodes_[node].value = Rules::combine(nodes_[2 * node].value, nodes_[2 * node + 1].value);
    }

    void pull_path(int target, int top) {
        for (int level = 1; level <= top; ++level) pull(target >> level);
    }

    // Fills in `owed` below level `top`, along the path to a leaf.
    void trace(int target, int top, Owed& owed) const {
        Update above = owed[top];
        for (int level = top; level > 0; --level) {
            above = Rules::compose(above, nodes_[target >> level].pending);
            owed[level - 1] = above;
        }
    }

    Value current(int node, int level, const Owed& owed) const {
        return Rules::apply(owed[level], nodes_[node].value, 1 << level);
    }

    // How many of the `available` elements, from this leaf on, the predicate accepts together.
    template <bool kRightwards, class Predicate>
    int reach(int node, int available, Predicate& holds) const {
        if (available == 0) return 0;
        Owed owed;
        owed[height_] = Update{};
        trace(node, height_, owed);
        Value total{};
        int taken = 0;
        int level = 0;
        const auto take = [&] {
            if (taken + (1 << level) > available) return false;
            Value next = current(node, level, owed);
            if (taken > 0) {
                next = kRightwards ? Rules::combine(total, next) : Rules::combine(next, total);
            }
            if (!holds(std::as_const(next))) return false;
            total = std::move(next);
            taken += 1 << level;
            return true;
        };
        while (take()) {
            if (taken == available) return taken;
            const int climb = __builtin_ctz(kRightwards ? ~node : node);
            node = (node >> climb) ^ 1;
            level += climb;
        }
        while (level-- > 0) {
            owed[level] = Rules::compose(owed[level + 1], nodes_[node].pending);
            node = 2 * node + (kRightwards ? 0 : 1);
            if (take()) node ^= 1;
        }
        return taken;
    }

    int size_;
    int height_ = 0;
    std::vector<Node> nodes_;  // a perfect tree; no answer reads a node that reaches past size_
};

}  // namespace rt
// END TEMPLATE
using namespace std;

struct Sums {
    struct Value {
        long long sum, positions;
    };
    struct Update {
        long long slope, offset;
    };
    static Value combine(Value left, Value right) {
        return {left.sum + right.sum, left.positions + right.positions};
    }
    static Value apply(Update add, Value node, int length) {
        return {node.sum + add.slope * node.positions + add.offset * length, node.positions};
    }
    static Update compose(Update later, Update earlier) {
        return {later.slope + earlier.slope, later.offset + earlier.offset};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<Sums::Value> leaves(n);
    for (int i = 0; i < n; ++i) {
        cin >> leaves[i].sum;
        leaves[i].positions = i + 1;
    }
    rt::LazySegmentTree<Sums> tree(leaves);
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            tree.update(a - 1, b, {1, 1 - a});
        } else {
            cout << tree.query(a - 1, b).sum << '\n';
        }
    }
}
