// The commonest input of graph problems: a line "n m", then m lines "a b" or "a b c" that number
// the vertices from 1. In memory they are numbered from 0. graph_makers.hpp has graphs to print.
#pragma once

#include <functional>
#include <utility>

#include "graph_shapes.hpp"
#include "graphs_from_one.hpp"
#include "relabelling.hpp"

namespace toolkit {

// There is always at least one edge.
struct GraphLimits {
    long long fewest_vertices = 1;
    long long most_vertices = 100'000;
    long long most_edges = 200'000;
};

// For validators and checkers.
inline Network read_graph(Reader& in, const GraphLimits& limits = {}) {
    const auto [n, m] = read_line(
        in, {{"n", limits.fewest_vertices, limits.most_vertices}, {"m", 1, limits.most_edges}});
    return {n, read_edges_from_one(in, m, n)};
}

inline Network read_weighted_graph(Reader& in, long long lightest, long long heaviest,
                                   const GraphLimits& limits = {}) {
    const auto [n, m] = read_line(
        in, {{"n", limits.fewest_vertices, limits.most_vertices}, {"m", 1, limits.most_edges}});
    return {n, read_weighted_edges_from_one(in, m, n, lightest, heaviest)};
}

inline Network read_simple_undirected_graph(Reader& in, const GraphLimits& limits = {}) {
    Network graph = read_graph(in, limits);
    in.require(is_simple_undirected(graph.edges), "there is a loop or a repeated edge");
    return graph;
}

inline Network read_acyclic_graph(Reader& in, const GraphLimits& limits = {}) {
    Network graph = read_graph(in, limits);
    in.require(is_acyclic(graph.n, graph.edges), "there is a cycle");
    return graph;
}

inline void require_route(const Reader& in, const Network& graph) {
    in.require(reachable_from(0, graph.n, graph.edges).back(), "no route leads from 1 to n");
}

inline void print_graph(const Network& graph) {
    print_line(graph.n, graph.edges.size());
    print_edges_from_one(graph.edges);
}

inline void print_weighted_graph(const Network& graph) {
    print_line(graph.n, graph.edges.size());
    print_weighted_edges_from_one(graph.edges);
}

enum class Travel { one_way, both_ways };

// Whether the statement gives vertices 1 and n a meaning, so that they must keep their names.
enum class RouteEnds { kept, renamed };

// Hides how a graph was built.
inline void disguise(Random& random, Network& graph, Travel travel, RouteEnds ends) {
    if (ends == RouteEnds::kept) scramble_keeping_ends(random, graph.edges, graph.n);
    if (ends == RouteEnds::renamed) scramble(random, graph.edges, graph.n);
    if (travel == Travel::both_ways) flip_at_random(random, graph.edges);
}

using GraphMaker = std::function<Network(Random&, long long size)>;
using GraphWriter = std::function<void(Random&, Network)>;

// Disguises a graph and prints it.
inline GraphWriter graph_writer(Travel travel, RouteEnds ends) {
    return [=](Random& random, Network graph) {
        disguise(random, graph, travel, ends);
        print_graph(graph);
    };
}

inline GraphWriter weighted_graph_writer(Travel travel, RouteEnds ends) {
    return [=](Random& random, Network graph) {
        disguise(random, graph, travel, ends);
        print_weighted_graph(graph);
    };
}

// The body of a shape: generate(argc, argv, {{"path", with_graph(write, path_graph)}}).
inline auto with_graph(GraphWriter write, GraphMaker make) {
    return [write = std::move(write), make = std::move(make)](Random& random, long long size) {
        write(random, make(random, size));
    };
}

}  // namespace toolkit
