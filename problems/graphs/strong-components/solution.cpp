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
// leads to an earlier component. graph[v] lists where the edges from v lead, in a vector or an
// Adjacency; loops and repeats are allowed. Tarjan's algorithm without recursion, O(n + m).

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>
#include <vector>

namespace rt {

struct ComponentNumbers {
    int count;
    std::vector<int> of;  // each vertex's component, in [0, count)
};

// Calls found(begin, end) with the vertices of each component, from the last component to the
// first.
template <class Graph, class Found>
ComponentNumbers find_strong_components(const Graph& graph, Found found) {
    const int n = static_cast<int>(graph.size());
    using Iterator = decltype(graph[0].begin());
    struct Call {
        Iterator next, end;
        int place;  // of the vertex in `open`
        int low;    // the first place in `open` known to be in reach
    };
    constexpr int kUnseen = -1;
    // Left uninitialised, so that only the part in use costs time.
    const std::unique_ptr<Call[]> callers(new Call[n]);
    const std::unique_ptr<int[]> open(new int[n]);  // seen, but in no component yet
    std::vector<int> mark(n, kUnseen);  // a place in `open`; then n + the components found before
    int depth = 0, open_count = 0, count = 0;

    const auto enter = [&](int vertex) {
        const int place = open_count++;
        mark[vertex] = place;
        open[place] = vertex;
        const auto& edges = graph[vertex];
        // In a sparse graph the search mostly waits for memory, so ask for it early.
        for (std::size_t i = 0; i < edges.size() && i < 4; ++i) {
            assert(0 <= edges[i] && edges[i] < n);
            __builtin_prefetch(&mark[edges[i]]);
            __builtin_prefetch(graph[edges[i]].data());
        }
        return Call{edges.begin(), edges.end(), place, place};
    };
    for (int start = 0; start < n; ++start) {
        if (mark[start] != kUnseen) continue;
        for (Call call = enter(start);;) {
            while (call.next != call.end) {
                const int to = *call.next++;
                assert(0 <= to && to < n);
                if (mark[to] == kUnseen) {
                    callers[depth++] = call;
                    call = enter(to);
                } else {
                    call.low = std::min(call.low, mark[to]);
                }
            }
            const int low = call.low;
            if (low == call.place) {
                found(open.get() + low, open.get() + open_count);
                while (open_count > low) mark[open[--open_count]] = n + count;
                ++count;
            }
            if (depth == 0) break;
            call = callers[--depth];
            call.low = std::min(call.low, low);
        }
    }
    for (int& number : mark) number = count - 1 - (number - n);
    return {count, std::move(mark)};
}

// The faster choice where there may be many components.
template <class Graph = std::vector<std::vector<int>>>
ComponentNumbers strong_component_numbers(const Graph& graph) {
    return find_strong_components(graph, [](const int*, const int*) {});
}

// The vertices of each component.
template <class Graph = std::vector<std::vector<int>>>
std::vector<std::vector<int>> strong_components(const Graph& graph) {
    std::vector<std::vector<int>> components;
    components.reserve(graph.size());
    find_strong_components(
        graph, [&](const int* begin, const int* end) { components.emplace_back(begin, end); });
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
