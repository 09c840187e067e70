// Generator: SIZE, or 2 if that is more, is n. There are up to twice as many edges and queries.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "strong_graphs.hpp"

using namespace toolkit;

// The graphs are built with their edges leading forward. Half of the queries look a little way
// ahead, where the order alone does not tell the answer.
auto with_queries(const GraphMaker& make) {
    return [make](Random& random, long long size) {
        Network graph = make(random, std::max(2LL, size));
        for (Edge& edge : graph.edges) {
            if (edge.from == edge.to)
                edge.to = edge.from == graph.n - 1 ? edge.from - 1 : edge.from + 1;
        }
        Edges queries = random_edges(random, graph.n, 2 * size);
        for (Edge& query : queries) {
            if (random.one_in(2)) query.to = random.any_magnitude(query.from, graph.n - 1);
        }
        rename_vertices(queries, scramble(random, graph.edges, graph.n));
        print_line(graph.n, graph.edges.size(), queries.size());
        print_edges_from_one(graph.edges);
        print_edges_from_one(queries);
    };
}

// No cycles, so there are n components, and edges that skip many of them.
Network wide(Random& random, long long n) {
    return {n, acyclic_edges(random, n, 2 * n, n / 500 + 6)};
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_queries(multigraph)},
                     {"deep", with_queries(deep_acyclic_graph)},
                     {"rings", with_queries(many_components_graph)},
                     {"wide", with_queries(wide)}});
}
