// Graph algorithms beside LEMON, each from the same list of edges, with building the graph timed.
// Empty without LEMON, so that it can be linted anywhere.
#if __has_include(<lemon/smart_graph.h>)
#include <lemon/connectivity.h>
#include <lemon/dijkstra.h>
#include <lemon/network_simplex.h>
#include <lemon/preflow.h>
#include <lemon/smart_graph.h>

#include <random>
#include <vector>

#include "adjacency.hpp"
#include "dijkstra.hpp"
#include "max_flow.hpp"
#include "min_cost_flow.hpp"
#include "race.hpp"
#include "strong_components.hpp"

struct Link {
    int from, to;
    long long weight, cost;
};

using Links = std::vector<Link>;
using Digraph = lemon::SmartDigraph;
using Numbers = Digraph::ArcMap<long long>;

struct LemonGraph {
    LemonGraph(int n, const Links& links) : weights(filled(n, links)), costs(graph) {
        for (int i = 0; i < graph.arcNum(); ++i) {
            weights[Digraph::arcFromId(i)] = links[i].weight;
            costs[Digraph::arcFromId(i)] = links[i].cost;
        }
    }

    static Digraph::Node node(int vertex) { return Digraph::nodeFromId(vertex); }

    const Digraph& filled(int n, const Links& links) {
        graph.reserveNode(n);
        graph.reserveArc(static_cast<int>(links.size()));
        while (graph.nodeNum() < n) graph.addNode();
        for (const Link& link : links) graph.addArc(node(link.from), node(link.to));
        return graph;
    }

    Digraph graph;
    Numbers weights, costs;
};

// With `terminal` more edges out of vertex 0, and as many into vertex 1.
Links random_links(int n, int count, int terminal = 0) {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Links links;
    for (int i = 0; i < count + 2 * terminal; ++i) {
        const int from = i < terminal ? 0 : below(n);
        const int to = terminal <= i && i < 2 * terminal ? 1 : below(n);
        links.push_back({from, to, 1 + below(1000), below(1000)});
    }
    return links;
}

void shortest_paths(const bench::Race& race) {
    constexpr int n = 200'000;
    const Links links = random_links(n, 1'000'000, 5);
    const auto ours = [&] {
        const rt::Adjacency<rt::WeightedEdge> graph(n, [&](auto add) {
            for (const Link& link : links) add(link.from, {link.to, link.weight});
        });
        long long sum = 0;
        for (const long long distance : rt::dijkstra(graph, 0).distance) {
            sum += distance == rt::kUnreachable ? 0 : distance;
        }
        return sum;
    };
    race.run("shortest paths, 200,000 vertices, 10^6 edges", ours, [&] {
        const LemonGraph built(n, links);
        lemon::Dijkstra<Digraph, Numbers> search(built.graph, built.weights);
        search.run(LemonGraph::node(0));
        long long sum = 0;
        for (Digraph::NodeIt node(built.graph); node != lemon::INVALID; ++node) {
            sum += search.reached(node) ? search.dist(node) : 0;
        }
        return sum;
    });
}

void components(const bench::Race& race) {
    constexpr int n = 500'000;
    const Links links = random_links(n, 1'000'000);
    const auto ours = [&] {
        const rt::Adjacency<> graph(n, [&](auto add) {
            for (const Link& link : links) add(link.from, link.to);
        });
        return rt::strong_components(graph).size();
    };
    race.run("strong components, 500,000 vertices, 10^6 edges", ours, [&] {
        Digraph graph;
        while (graph.nodeNum() < n) graph.addNode();
        for (const Link& link : links) {
            graph.addArc(LemonGraph::node(link.from), LemonGraph::node(link.to));
        }
        Digraph::NodeMap<int> component(graph);
        return lemon::stronglyConnectedComponents(graph, component);
    });
}

long long largest_flow(int n, const Links& links) {
    rt::MaxFlow network(n);
    for (const Link& link : links) network.add_edge(link.from, link.to, link.weight);
    return network.flow(0, 1);
}

void maximum_flow(const bench::Race& race) {
    constexpr int n = 50'000;
    const Links links = random_links(n, 250'000, 10'000);
    const auto theirs = [&] {
        const LemonGraph built(n, links);
        lemon::Preflow<Digraph, Numbers> flow(built.graph, built.weights, LemonGraph::node(0),
                                              LemonGraph::node(1));
        flow.run();
        return flow.flowValue();
    };
    race.run(
        "maximum flow, 50,000 vertices, 270,000 edges", [&] { return largest_flow(n, links); },
        theirs);
}

void cheapest_flow(const bench::Race& race) {
    constexpr int n = 2000;
    const Links links = random_links(n, 20'000, 500);
    const long long amount = largest_flow(n, links);
    const auto ours = [&] {
        rt::MinCostFlow network(n);
        for (const Link& link : links) network.add_edge(link.from, link.to, link.weight, link.cost);
        return network.flow(0, 1, amount).cost;
    };
    race.run("minimum-cost flow, 2,000 vertices, 21,000 edges", ours, [&] {
        const LemonGraph built(n, links);
        lemon::NetworkSimplex<Digraph, long long> flow(built.graph);
        flow.upperMap(built.weights).costMap(built.costs);
        flow.stSupply(LemonGraph::node(0), LemonGraph::node(1), amount).run();
        return flow.totalCost();
    });
}

int main(int argc, char** argv) {
    const bench::Race race(argc, argv);
    shortest_paths(race);
    components(race);
    maximum_flow(race);
    cheapest_flow(race);
}
#endif
