// Reversals and Sums: an implicit treap that keeps subtree sums. Expected O((n + m) log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE treap.hpp
// A sequence that inserts, erases, and moves, reverses and combines half-open ranges.
// Expected O(log n) time and recursion depth an operation, O(n log n) to build.
// Rules is as in segment_tree.hpp: Value, identity() and an associative combine(left, right).

#include <cassert>
#include <chrono>
#include <random>
#include <utility>
#include <vector>

namespace rt {

template <class Rules>
class Treap {
public:
    using Value = typename Rules::Value;

    Treap() = default;

    explicit Treap(const std::vector<Value>& values) {
        nodes_.reserve(values.size() + 1);
        for (const Value& value : values) root_ = join(root_, create(value));
    }

    int size() const { return nodes_[root_].size; }

    // The value goes before the element at this index, or last if the index is size().
    void insert(int index, const Value& value) {
        edit(index, index, [&](int& range) { range = create(value); });
    }

    void erase(int index) {
        edit(index, index + 1, [&](int& range) { unused_.push_back(std::exchange(range, 0)); });
    }

    void reverse(int begin, int end) {
        edit(begin, end, [&](int range) { flip(range); });
    }

    // Cut and paste: [begin, middle) and [middle, end) change places, as in std::rotate.
    void rotate(int begin, int middle, int end) {
        assert(begin <= middle && middle <= end);
        edit(begin, end, [&](int& range) {
            const auto [front, back] = split(range, middle - begin);
            range = join(back, front);
        });
    }

    Value query(int begin, int end) {
        Value total = Rules::identity();
        edit(begin, end, [&](int range) { total = nodes_[range].forward; });
        return total;
    }

    Value get(int index) { return query(index, index + 1); }

    // The whole sequence, in O(n).
    std::vector<Value> to_vector() {
        std::vector<Value> values;
        list(root_, values);
        return values;
    }

private:
    struct Node {
        Value value = Rules::identity();
        Value forward = value;  // the subtree, combined in each direction
        Value backward = value;
        int size = 0;
        unsigned priority = 0;
        int left = 0;
        int right = 0;
        bool flipped = false;  // done to this node, still owed to the children
    };

    // Cuts the range out, lets `change` read or replace its root, and puts it back.
    template <class Change>
    void edit(int begin, int end, Change change) {
        assert(0 <= begin && begin <= end && end <= size());
        const auto [front, after] = split(root_, end);
        auto [before, range] = split(front, begin);
        change(range);
        root_ = join(join(before, range), after);
    }

    int create(const Value& value) {
        // Seeded by the clock, so that no input can be prepared to make the tree deep.
        static std::mt19937_64 engine(std::chrono::steady_clock::now().time_since_epoch().count());
        if (unused_.empty()) {
            unused_.push_back(static_cast<int>(nodes_.size()));
            nodes_.emplace_back();
        }
        const int id = unused_.back();
        unused_.pop_back();
        nodes_[id] = {value, value, value, 1, static_cast<unsigned>(engine())};
        return id;
    }

    void flip(int id) {
        if (id == 0) return;
        Node& node = nodes_[id];
        std::swap(node.left, node.right);
        std::swap(node.forward, node.backward);
        node.flipped = !node.flipped;
    }

    Node& push(int id) {
        Node& node = nodes_[id];
        if (std::exchange(node.flipped, false)) {
            flip(node.left);
            flip(node.right);
        }
        return node;
    }

    int attach(int id, int left, int right) {
        Node& node = nodes_[id];
        const Node& front = nodes_[node.left = left];
        const Node& back = nodes_[node.right = right];
        node.size = front.size + 1 + back.size;
        node.forward = Rules::combine(Rules::combine(front.forward, node.value), back.forward);
        node.backward = Rules::combine(Rules::combine(back.backward, node.value), front.backward);
        return id;
    }

    // The first `count` elements, and the rest.
    std::pair<int, int> split(int id, int count) {
        if (count == 0) return {0, id};
        if (count == nodes_[id].size) return {id, 0};
        const Node& node = push(id);
        const int on_left = nodes_[node.left].size;
        if (count <= on_left) {
            const auto [front, back] = split(node.left, count);
            return {front, attach(id, back, node.right)};
        }
        const auto [front, back] = split(node.right, count - on_left - 1);
        return {attach(id, node.left, front), back};
    }

    int join(int front, int back) {
        if (front == 0 || back == 0) return front + back;
        if (nodes_[front].priority > nodes_[back].priority) {
            const Node& node = push(front);
            return attach(front, node.left, join(node.right, back));
        }
        const Node& node = push(back);
        return attach(back, join(front, node.left), node.right);
    }

    void list(int id, std::vector<Value>& values) {
        if (id == 0) return;
        const Node& node = push(id);
        list(node.left, values);
        values.push_back(node.value);
        list(node.right, values);
    }

    std::vector<Node> nodes_ = std::vector<Node>(1);  // node 0 is the empty tree
    std::vector<int> unused_;
    int root_ = 0;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

struct Sum {
    using Value = long long;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return left + right; }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> x(n);
    for (long long& value : x) cin >> value;
    rt::Treap<Sum> values(x);
    while (m--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            values.reverse(a - 1, b);
        } else {
            cout << values.query(a - 1, b) << '\n';
        }
    }
}
