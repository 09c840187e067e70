// Distinct Values Queries II: a range has no repeat if every previous occurrence lies before it.
// O((n + q) log n).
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

// BEGIN TEMPLATE fast_io.hpp
// Buffered input and output of integers (8 to 128 bits), characters and strings. O(1) a byte.
// Input must be well formed and fit its type. Give each file one reader or writer, and no cin or
// cout besides. The reader waits for whole blocks, so it does not suit interactive problems.

#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rt {

// An unsigned type that holds the absolute value of any Integer.
template <class Integer>
using Magnitude = std::conditional_t<(sizeof(Integer) > 8), __uint128_t, std::uint64_t>;

class FastReader {
public:
    explicit FastReader(std::FILE* file = stdin) : file_(file) {}
    FastReader(const FastReader&) = delete;
    FastReader& operator=(const FastReader&) = delete;

    // Skips white space and tells whether that was all.
    bool at_end() {
        while (peek() != EOF && peek() <= ' ') ++next_;
        return peek() == EOF;
    }

    // The next integer, char or token (std::string), after any white space.
    template <class Value = int>
    Value read() {
        static_assert(!std::is_floating_point_v<Value>, "read a token and convert it");
        [[maybe_unused]] const bool exhausted = at_end();
        assert(!exhausted);
        if constexpr (std::is_same_v<Value, char>) {
            return take();
        } else if constexpr (std::is_same_v<Value, std::string>) {
            std::string token;
            while (peek() > ' ') token += take();
            return token;
        } else {
            const bool negative = peek() == '-';
            if (negative || peek() == '+') ++next_;
            assert(at_digit());
            Magnitude<Value> magnitude = 0;
            while (at_digit()) magnitude = magnitude * 10 + (take() - '0');
            return static_cast<Value>(negative ? -magnitude : magnitude);
        }
    }

    template <class Value = int>
    std::vector<Value> read_vector(std::size_t count) {
        std::vector<Value> values(count);
        for (Value& value : values) value = read<Value>();
        return values;
    }

    template <class Value>
    FastReader& operator>>(Value& value) {
        value = read<Value>();
        return *this;
    }

private:
    int peek() {
        if (next_ == end_) {
            next_ = 0;
            end_ = std::fread(buffer_, 1, sizeof buffer_, file_);
        }
        return next_ == end_ ? EOF : buffer_[next_];
    }
    char take() { return static_cast<char>(buffer_[next_++]); }
    bool at_digit() { return static_cast<unsigned>(peek() - '0') < 10; }

    std::FILE* file_;
    std::size_t next_ = 0;
    std::size_t end_ = 0;
    unsigned char buffer_[1 << 16];
};

class FastWriter {
public:
    explicit FastWriter(std::FILE* file = stdout) : file_(file) {}
    FastWriter(const FastWriter&) = delete;
    FastWriter& operator=(const FastWriter&) = delete;
    ~FastWriter() { flush(); }

    void flush() {
        std::fwrite(buffer_, 1, used_, file_);
        std::fflush(file_);
        used_ = 0;
    }

    // An integer, a bool (as 0 or 1), a char or a string.
    template <class Value>
    FastWriter& operator<<(const Value& value) {
        static_assert(!std::is_floating_point_v<Value>, "format it as a string first");
        if constexpr (std::is_same_v<Value, char>) {
            if (used_ == sizeof buffer_) flush();
            buffer_[used_++] = value;
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            for (const char letter : std::string_view(value)) *this << letter;
        } else {
            const bool negative = value < Value{};
            auto magnitude = static_cast<Magnitude<Value>>(+value);
            if (negative) magnitude = -magnitude;
            char text[40];
            std::size_t start = sizeof text;
            do {
                text[--start] = static_cast<char>('0' + magnitude % 10);
                magnitude /= 10;
            } while (magnitude != 0);
            if (negative) text[--start] = '-';
            if (used_ + sizeof text > sizeof buffer_) flush();
            std::memcpy(buffer_ + used_, text + start, sizeof text - start);
            used_ += sizeof text - start;
        }
        return *this;
    }

    // One line of values with single spaces between them. A vector is spread out.
    template <class... Values>
    void line(const Values&... values) {
        [[maybe_unused]] bool first = true;
        (item(first, values), ...);
        *this << '\n';
    }

private:
    template <class Value>
    void item(bool& first, const Value& value) {
        if (!first) *this << ' ';
        *this << value;
        first = false;
    }
    template <class Value>
    void item(bool& first, const std::vector<Value>& values) {
        for (const auto& value : values) item(first, value);
    }

    std::FILE* file_;
    std::size_t used_ = 0;
    char buffer_[1 << 16];
};

}  // namespace rt
// END TEMPLATE
using namespace std;

rt::FastReader in;
rt::FastWriter out;

struct Latest {
    using Value = int;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return max(left, right); }
};

int main() {
    int n, q;
    in >> n >> q;
    vector<pair<int, int>> items(n);  // value and position
    for (int i = 0; i < n; ++i) {
        in >> items[i].first;
        items[i].second = i + 1;
    }
    sort(items.begin(), items.end());
    set<pair<int, int>> pairs(items.begin(), items.end());
    vector<set<pair<int, int>>::iterator> pair_at(n + 1);
    rt::SegmentTree<Latest> previous(n + 1);
    const auto relink = [&](auto it) {
        if (it == pairs.end()) return;
        const bool repeats = it != pairs.begin() && prev(it)->first == it->first;
        previous.set(it->second, repeats ? prev(it)->second : 0);
    };
    for (auto it = pairs.begin(); it != pairs.end(); ++it) relink(pair_at[it->second] = it);
    while (q--) {
        int type, a, b;
        in >> type >> a >> b;
        if (type == 1) {
            relink(pairs.erase(pair_at[a]));
            pair_at[a] = pairs.emplace(b, a).first;
            relink(pair_at[a]);
            relink(next(pair_at[a]));
        } else {
            out << (previous.query(a, b + 1) < a ? "YES\n" : "NO\n");
        }
    }
}
