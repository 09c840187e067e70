// Generator: SIZE is n, or the two or three vertices that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// A deep tree with five more edges, so the cycles are long.
Network few_cycles(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, connected_edges(random, tree_edges(random, n, 3), n + 4)};
}

// Up to 2n edges. One is kept only if no short path joins its ends yet.
Network no_short_cycle(Random& random, long long size) {
    Network graph{std::max(2LL, size), {}};
    const long long reach = random.integer(3, 4);
    std::vector<Integers> around(graph.n);
    const auto near = [&](const auto& self, long long from, long long to, long long steps) -> bool {
        if (from == to || steps == 0) return from == to;
        for (const long long next : around[from]) {
            if (self(self, next, to, steps - 1)) return true;
        }
        return false;
    };
    for (const Edge& edge : simple_undirected_edges(random, graph.n, 4 * graph.n)) {
        if (std::ssize(graph.edges) == 2 * graph.n) break;
        if (near(near, edge.from, edge.to, reach)) continue;
        around[edge.from].push_back(edge.to);
        around[edge.to].push_back(edge.from);
        graph.edges.push_back(edge);
    }
    return graph;
}

Network forest(Random& random, long long size) {
    const long long n = std::max(3LL, size);
    return {n, disconnected_edges(random, n, 2, 0)};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"few-cycles", with_graph(write, few_cycles)},
                     {"no-short-cycle", with_graph(write, no_short_cycle)},
                     {"ring", with_graph(write, ring_graph)},
                     {"forest", with_graph(write, forest)}});
}
