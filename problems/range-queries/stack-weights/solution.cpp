// Stack Weights: a stack is surely heavier if it never trails among the top coins. O(n log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE segment_tree.hpp
// Sets single elements, and combines and searches half-open ranges of an array. O(n) to build,
// O(log n) an operation. In Rules, combine must be associative, with identity() neutral for it:
//     struct Rules {
//         using Value = int;
//         static Value identity() { return INT_MAX; }
//         static Value combine(Value left, Value right) { return std::min(left, right); }
//     };

#include <algorithm>
#include <cassert>
#include <type_traits>
#include <utility>
#include <vector>

namespace rt {

template <class Rules>
class SegmentTree {
public:
    using Value = typename Rules::Value;

    // Every element starts as the identity.
    explicit SegmentTree(int count) : size_(count) {
        assert(0 <= count && count <= (1 << 29));
        while (leaves_ < count) leaves_ *= 2;
        nodes_.assign(2 * leaves_, Rules::identity());
    }

    explicit SegmentTree(const std::vector<Value>& values)
        : SegmentTree(static_cast<int>(values.size())) {
        std::copy(values.begin(), values.end(), nodes_.begin() + leaves_);
        for (int node = leaves_ - 1; node >= 1; --node) pull(node);
    }

    int size() const { return size_; }
    Value all() const { return nodes_[1]; }

    Value get(int index) const {
        assert(0 <= index && index < size_);
        return nodes_[leaves_ + index];
    }

    void set(int index, Value value) {
        assert(0 <= index && index < size_);
        std::size_t node = leaves_ + index;
        if constexpr (std::is_integral_v<Value>) {
            // Nothing changes above an unchanged node, which comes soon for a minimum or maximum.
            for (; node > 0 && nodes_[node] != value; node /= 2) {
                nodes_[node] = value;
                if (node > 1) value = Rules::combine(nodes_[node & ~1], nodes_[node | 1]);
            }
        } else {
            nodes_[node] = std::move(value);
            for (node /= 2; node > 0; node /= 2) pull(node);
        }
    }

    Value query(int begin, int end) const {
        assert(0 <= begin && begin <= end && end <= size_);
        if (begin == end) return Rules::identity();
        // The range falls in two at its roundest index. Each part has a node for each set bit of
        // its length, so there is no branch for each level.
        const int middle = end & -(1 << (31 - __builtin_clz(begin ^ end)));
        Value left = Rules::identity();
        Value right = Rules::identity();
        for (int rest = middle - begin; rest != 0; rest &= rest - 1) {
            left = Rules::combine(left, nodes_[(leaves_ + middle - rest) >> __builtin_ctz(rest)]);
        }
        for (int rest = end - middle; rest != 0; rest &= rest - 1) {
            right =
                Rules::combine(nodes_[(leaves_ + middle + rest - 1) >> __builtin_ctz(rest)], right);
        }
        return Rules::combine(left, right);
    }

    // The largest end with holds(query(begin, end)). The predicate must hold for the identity, and
    // once it fails, it must fail for every longer range.
    template <class Predicate>
    int max_right(int begin, Predicate holds) const {
        assert(0 <= begin && begin <= size_);
        return std::min(size_, begin + reach<true>(begin, leaves_ - begin, holds));
    }

    // Likewise the smallest begin with holds(query(begin, end)).
    template <class Predicate>
    int min_left(int end, Predicate holds) const {
        assert(0 <= end && end <= size_);
        return end - reach<false>(end - 1, end, holds);
    }

private:
    void pull(std::size_t node) {
        nodes_[node] = Rules::combine(nodes_[2 * node], nodes_[2 * node + 1]);
    }

    // How many of the `available` leaves, from `first` to the tree's edge, the predicate accepts.
    template <bool kRightwards, class Predicate>
    int reach(int first, int available, Predicate& holds) const {
        Value total = Rules::identity();
        assert(holds(std::as_const(total)));
        const auto take = [&](int node) {
            Value next = kRightwards ? Rules::combine(total, nodes_[node])
                                     : Rules::combine(nodes_[node], total);
            if (!holds(std::as_const(next))) return false;
            total = std::move(next);
            return true;
        };
        const int step = kRightwards ? 1 : -1;
        const int start = leaves_ + first;
        for (int rest = available; rest != 0; rest &= rest - 1) {
            int node = (start + step * (available - rest)) >> __builtin_ctz(rest);
            if (take(node)) continue;
            while (node < leaves_) {
                node = 2 * node + (kRightwards ? 0 : 1);
                if (take(node)) node += step;
            }
            return step * (node - start);
        }
        return available;
    }

    int size_;
    int leaves_ = 1;
    std::vector<Value> nodes_;  // a perfect tree from node 1, padded with the identity
};

}  // namespace rt
// END TEMPLATE
using namespace std;

struct Suffixes {
    struct Value {
        int sum, lowest, highest;  // the extremes are over all suffixes, the empty one included
    };
    static Value identity() { return {}; }
    static Value combine(Value a, Value b) {
        return {a.sum + b.sum, min(a.lowest + b.sum, b.lowest), max(a.highest + b.sum, b.highest)};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    rt::SegmentTree<Suffixes> tree(n);
    while (n--) {
        int coin, side;
        cin >> coin >> side;
        const int sign = side == 1 ? 1 : -1;
        tree.set(coin - 1, {sign, min(sign, 0), max(sign, 0)});
        const auto lead = tree.all();
        cout << (lead.lowest == 0 ? '>' : lead.highest == 0 ? '<' : '?') << '\n';
    }
}
