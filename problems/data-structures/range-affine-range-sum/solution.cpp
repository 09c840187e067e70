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
