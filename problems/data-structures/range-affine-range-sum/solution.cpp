// Range Affine Range Sum: apply x -> bx + c to ranges and sum ranges, modulo 998244353.
// Such maps compose and act on a sum as a whole, so a lazy segment tree fits. O(N + Q log N).
#include <cstdint>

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

struct AffineSums {
    using Value = std::uint32_t;
    struct Update {
        Value scale = 1;
        Value shift = 0;
    };
    static constexpr Value kModulus = 998'244'353;

    static Value combine(Value left, Value right) { return (left + right) % kModulus; }
    static Value apply(Update map, std::uint64_t sum, std::uint64_t length) {
        return static_cast<Value>((map.scale * sum + map.shift * length) % kModulus);
    }
    static Update compose(Update later, Update earlier) {
        return {apply(later, earlier.scale, 0), apply(later, earlier.shift, 1)};
    }
};

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    int n, queries;
    in >> n >> queries;
    rt::LazySegmentTree<AffineSums> tree(in.read_vector<AffineSums::Value>(n));
    while (queries-- > 0) {
        int type, begin, end;
        in >> type >> begin >> end;
        if (type == 0) {
            AffineSums::Update map;
            in >> map.scale >> map.shift;
            tree.update(begin, end, map);
        } else {
            out.line(tree.query(begin, end));
        }
    }
}
