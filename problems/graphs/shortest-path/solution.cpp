// Shortest Path: a lightest path from s to t in a directed graph, edge by edge.
// Dijkstra's algorithm, then back along the parents. O(N + M log M).
#include <vector>

// BEGIN TEMPLATE dijkstra.hpp
// Shortest paths from one vertex of a directed graph on [0, n). No weight may be negative, and a
// distance plus a weight must stay below kUnreachable. O(n + m log m).

#include <algorithm>
#include <cassert>
#include <functional>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

namespace rt {

struct WeightedEdge {
    int to;
    long long weight;
};

// graph[v] lists the edges that leave v.
using WeightedGraph = std::vector<std::vector<WeightedEdge>>;

inline constexpr long long kUnreachable = std::numeric_limits<long long>::max();

struct ShortestPaths {
    std::vector<long long> distance;  // kUnreachable where no path leads
    std::vector<int> parent;          // -1 there and at the source

    // The vertices from the source to the target, none twice; empty if there is no path.
    std::vector<int> path_to(int target) const {
        assert(0 <= target && target < static_cast<int>(parent.size()));
        std::vector<int> path;
        if (distance[target] == kUnreachable) return path;
        for (int vertex = target; vertex != -1; vertex = parent[vertex]) path.push_back(vertex);
        std::reverse(path.begin(), path.end());
        return path;
    }
};

// Also takes a weighted Adjacency.
template <class Graph = WeightedGraph>
ShortestPaths dijkstra(const Graph& graph, int source) {
    const int n = static_cast<int>(graph.size());
    assert(0 <= source && source < n);
    ShortestPaths paths{std::vector<long long>(n, kUnreachable), std::vector<int>(n, -1)};
    using Entry = std::pair<long long, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
    paths.distance[source] = 0;
    nearest.emplace(0, source);
    while (!nearest.empty()) {
        const auto [distance, vertex] = nearest.top();
        nearest.pop();
        if (distance > paths.distance[vertex]) continue;  // a shorter path has overtaken this one
        for (const auto& [to, weight] : graph[vertex]) {
            assert(0 <= to && to < n && 0 <= weight && weight < kUnreachable - distance);
            if (distance + weight >= paths.distance[to]) continue;
            paths.distance[to] = distance + weight;
            paths.parent[to] = vertex;
            nearest.emplace(distance + weight, to);
        }
    }
    return paths;
}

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

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    int n, edges, source, target;
    in >> n >> edges >> source >> target;
    rt::WeightedGraph graph(n);
    while (edges-- > 0) {
        int from, to, weight;
        in >> from >> to >> weight;
        graph[from].push_back({to, weight});
    }

    const rt::ShortestPaths paths = rt::dijkstra(graph, source);
    const std::vector<int> path = paths.path_to(target);
    if (path.empty()) {
        out.line(-1);
        return 0;
    }
    out.line(paths.distance[target], path.size() - 1);
    for (std::size_t step = 1; step < path.size(); ++step) out.line(path[step - 1], path[step]);
}
