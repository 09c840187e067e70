// Printing and reading graphs whose text numbers the vertices from 1.
// In memory they are numbered from 0, as in every other header.
#pragma once

#include "graph_checks.hpp"
#include "graphs.hpp"

namespace toolkit {

// For print_line: a list of vertices as the text numbers them.
inline Integers from_one(Integers vertices) {
    for (long long& vertex : vertices) ++vertex;
    return vertices;
}

inline void print_edges_from_one(const Edges& edges) {
    for (const Edge& edge : edges) print_line(edge.from + 1, edge.to + 1);
}

inline void print_weighted_edges_from_one(const Edges& edges) {
    for (const Edge& edge : edges) print_line(edge.from + 1, edge.to + 1, edge.weight);
}

// One line with the parents of vertices 2 to n. The edges lead away from the root, vertex 0.
inline void print_parents_from_one(const Edges& tree) {
    Integers parents(tree.size());
    for (const Edge& edge : tree) parents.at(edge.to - 1) = edge.from;
    print_line(from_one(parents));
}

// Lines "a b" with a in [1, from_count] and b in [1, to_count].
inline Edges read_edges_from_one(Reader& in, long long count, long long from_count,
                                 long long to_count) {
    Edges edges;
    while (std::ssize(edges) < count) {
        const auto [from, to] = read_line(in, {{"a", 1, from_count}, {"b", 1, to_count}});
        edges.push_back({from - 1, to - 1});
    }
    return edges;
}

inline Edges read_edges_from_one(Reader& in, long long count, long long n) {
    return read_edges_from_one(in, count, n, n);
}

// Lines "a b c" with a and b in [1, n] and c in [lightest, heaviest].
inline Edges read_weighted_edges_from_one(Reader& in, long long count, long long n,
                                          long long lightest = Reader::kLowest,
                                          long long heaviest = Reader::kHighest) {
    Edges edges;
    while (std::ssize(edges) < count) {
        const auto [from, to, weight] =
            read_line(in, {{"a", 1, n}, {"b", 1, n}, {"c", lightest, heaviest}});
        edges.push_back({from - 1, to - 1, weight});
    }
    return edges;
}

// n - 1 lines "a b" that form a tree.
inline Edges read_tree_from_one(Reader& in, long long n) {
    Edges edges = read_edges_from_one(in, n - 1, n);
    in.require(is_tree(n, edges), "the edges do not form a tree");
    return edges;
}

enum class Parents { anywhere, before_children };

// One line with the parents of vertices 2 to n, which form a tree. It is empty if n is 1.
inline Edges read_parents_from_one(Reader& in, long long n, Parents place) {
    Edges edges;
    for (long long child = 1; child < n; ++child) {
        if (child > 1) in.space();
        const long long highest = place == Parents::anywhere ? n : child;
        edges.push_back({in.integer("a parent", 1, highest) - 1, child});
    }
    in.require(is_tree(n, edges), "the parents form a cycle");
    in.newline();
    return edges;
}

}  // namespace toolkit
