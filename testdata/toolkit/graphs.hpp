// For problems on graphs with vertices numbered from 0: making, printing and reading edge lists.
#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "generator.hpp"
#include "random.hpp"
#include "reader.hpp"
#include "validator.hpp"

namespace toolkit {

struct Edge {
    long long from;
    long long to;
    long long weight = 0;

    bool operator==(const Edge&) const = default;
};

using Edges = std::vector<Edge>;

// A vertex count in [1, edges] at which a random graph is neither dust nor one solid lump.
inline long long sparse_vertex_count(Random& random, long long edges) {
    return random.integer(edges / 4 + 1, edges * 3 / 4 + 1);
}

// Both ends uniform in [0, n), so loops and repeats occur.
inline Edges random_edges(Random& random, long long n, long long count) {
    Edges edges;
    while (std::ssize(edges) < count) {
        const long long from = random.integer(0, n - 1);
        edges.push_back({from, random.integer(0, n - 1)});
    }
    return edges;
}

// Different edges from [0, left) to [0, right): count of them, or all if there are fewer.
inline Edges bipartite_edges(Random& random, long long left, long long right, long long count) {
    Edges edges;
    for (const long long code :
         random.distinct(std::min(count, left * right), 0, left * right - 1)) {
        edges.push_back({code / right, code % right});
    }
    return edges;
}

// Directed edges on [0, n) without loops or repeats: count of them, or all if there are fewer.
inline Edges simple_edges(Random& random, long long n, long long count) {
    Edges edges = bipartite_edges(random, n, n - 1, count);
    for (Edge& edge : edges) edge.to += edge.to >= edge.from;
    return edges;
}

// A tree rooted at 0. Edge v - 1 leads to v from one of the `reach` vertices before v: reach 1
// gives a path, and reach n a depth of about log n.
inline Edges tree_edges(Random& random, long long n, long long reach) {
    Edges edges;
    for (long long vertex = 1; vertex < n; ++vertex) {
        edges.push_back({random.integer(std::max(0LL, vertex - reach), vertex - 1), vertex});
    }
    return edges;
}

inline void draw_weights(Random& random, Edges& edges, long long low, long long high) {
    for (Edge& edge : edges) edge.weight = random.integer(low, high);
}

// Hides how a graph was built: renames the vertices and shuffles the edges. Returns the new names.
inline Integers scramble(Random& random, Edges& edges, long long n) {
    Integers name = random.permutation(n);
    for (Edge& edge : edges) edge = {name[edge.from], name[edge.to], edge.weight};
    random.shuffle(edges);
    return name;
}

inline void print_edges(const Edges& edges) {
    for (const Edge& edge : edges) print_line(edge.from, edge.to);
}

inline void print_weighted_edges(const Edges& edges) {
    for (const Edge& edge : edges) print_line(edge.from, edge.to, edge.weight);
}

// Lines "a b" with a in [0, from_count) and b in [0, to_count).
inline Edges read_edges(Reader& in, long long count, long long from_count, long long to_count) {
    Edges edges;
    while (std::ssize(edges) < count) {
        const auto [from, to] = read_line(in, {{"a", 0, from_count - 1}, {"b", 0, to_count - 1}});
        edges.push_back({from, to});
    }
    return edges;
}

// Lines "a b c" with a and b in [0, n) and c in [0, heaviest].
inline Edges read_weighted_edges(Reader& in, long long count, long long n,
                                 long long heaviest = Reader::kHighest) {
    Edges edges;
    while (std::ssize(edges) < count) {
        const auto [from, to, weight] =
            read_line(in, {{"a", 0, n - 1}, {"b", 0, n - 1}, {"c", 0, heaviest}});
        edges.push_back({from, to, weight});
    }
    return edges;
}

// Finds directed edges by their ends, in O(log m).
class EdgeIndex {
public:
    explicit EdgeIndex(Edges edges) : edges_(std::move(edges)) {
        std::sort(edges_.begin(), edges_.end(), before);
    }

    // Null if there is no such edge.
    const Edge* find(long long from, long long to) const {
        const Edge wanted{from, to};
        const auto place = std::lower_bound(edges_.begin(), edges_.end(), wanted, before);
        return place == edges_.end() || before(wanted, *place) ? nullptr : &*place;
    }

    bool has_repeats() const {
        const auto same = [](const Edge& one, const Edge& next) { return !before(one, next); };
        return std::adjacent_find(edges_.begin(), edges_.end(), same) != edges_.end();
    }

private:
    static constexpr auto before = [](const Edge& one, const Edge& other) {
        return one.from != other.from ? one.from < other.from : one.to < other.to;
    };

    Edges edges_;
};

// Whether the edges, taken as undirected, join all of [0, n).
inline bool is_connected(long long n, const Edges& edges) {
    Integers parent(n);
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](long long vertex) {
        while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
        return vertex;
    };
    long long parts = n;
    for (const Edge& edge : edges) {
        const long long one = root(edge.from);
        const long long other = root(edge.to);
        parts -= one != other;
        parent[one] = other;
    }
    return parts == 1;
}

}  // namespace toolkit
