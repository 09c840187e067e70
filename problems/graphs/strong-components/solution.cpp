// Strongly Connected Components, listed so that no edge points to an earlier one.
// Tarjan's algorithm finds them in the opposite order. O(N + M).
#include <vector>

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
// BEGIN TEMPLATE strong_components.hpp
// The strongly connected components of a directed graph on [0, n), in topological order: no edge
// leads to an earlier component. graph[v] lists where the edges from v lead; loops and repeats are
// allowed. Tarjan's algorithm without recursion, O(n + m).

#include <algorithm>
#include <cassert>
#include <vector>

namespace rt {

inline std::vector<std::vector<int>> strong_components(const std::vector<std::vector<int>>& graph) {
    const int n = static_cast<int>(graph.size());
    struct Call {
        int vertex;
        int place;  // of the vertex in `open`
        std::size_t next_edge;
    };
    constexpr int kUnseen = -1;
    std::vector<Call> calls;
    std::vector<int> open;             // seen, but in no component yet
    std::vector<int> low(n, kUnseen);  // the first place in `open` known to be in reach; n if done
    std::vector<std::vector<int>> components;

    const auto enter = [&](int vertex) {
        low[vertex] = static_cast<int>(open.size());
        open.push_back(vertex);
        calls.push_back({vertex, low[vertex], 0});
    };
    for (int start = 0; start < n; ++start) {
        if (low[start] == kUnseen) enter(start);
        while (!calls.empty()) {
            const auto [vertex, place, next_edge] = calls.back();
            if (next_edge < graph[vertex].size()) {
                const int to = graph[vertex][next_edge];
                assert(0 <= to && to < n);
                if (low[to] == kUnseen) {
                    enter(to);  // this edge comes up again when that call is over
                } else {
                    low[vertex] = std::min(low[vertex], low[to]);
                    ++calls.back().next_edge;
                }
                continue;
            }
            calls.pop_back();
            if (low[vertex] < place) continue;
            components.emplace_back(open.begin() + place, open.end());
            for (const int member : components.back()) low[member] = n;
            open.resize(place);
        }
    }
    std::reverse(components.begin(), components.end());
    return components;
}

}  // namespace rt
// END TEMPLATE

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    std::vector<std::vector<int>> graph(in.read());
    for (int edges = in.read(); edges > 0; --edges) {
        const int from = in.read();
        graph[from].push_back(in.read());
    }
    const std::vector<std::vector<int>> components = rt::strong_components(graph);
    out.line(components.size());
    for (const std::vector<int>& component : components) out.line(component.size(), component);
}
