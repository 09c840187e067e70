// Generator: SIZE is n, or the two cities that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "strong_graphs.hpp"

using namespace toolkit;

// Only sources and sinks, about as many of each, and so few flights that many are left unpaired.
Network layers(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    const long long sources = std::clamp(n / 2 + random.integer(-1, 1), 1LL, n - 1);
    Edges edges = bipartite_edges(random, sources, n - sources, 2 * n / 3);
    for (Edge& edge : edges) edge.to += sources;
    return {n, edges};
}

// Many sources lead into one long path, so a fresh search from each is quadratic. The last tenth of
// the cities is a separate star, whose sinks stay unused.
Network funnel(Random&, long long size) {
    const long long n = std::max(2LL, size), hub = n - n / 10, mouth = hub / 2;
    Edges edges;
    for (long long city = 0; city + 1 < hub; ++city) {
        edges.push_back({city, std::max(city + 1, mouth)});
    }
    for (long long city = hub + 1; city < n; ++city) edges.push_back({hub, city});
    return {n, edges};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, multigraph)},
                     {"layers", with_graph(write, layers)},
                     {"parts", with_graph(write, graph_in_parts)},
                     {"rings", with_graph(write, many_components_graph)},
                     {"connected", with_graph(write, one_component_graph)},
                     {"path", with_graph(write, path_graph)},
                     {"funnel", with_graph(write, funnel)}});
}
