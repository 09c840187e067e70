// Generator: SIZE is n, or the few crossings that a shape needs. There are up to 2n streets.
#include "toolkit.hpp"
#include "graph_makers.hpp"
#include "trails.hpp"

using namespace toolkit;

// Some crossings are usually left without streets.
Network circuit(Random& random, long long size) {
    const long long n = std::max(3LL, size);
    return {n, random_trail(random, n, 0, 2 * n, Travel::both_ways)};
}

// Exactly two degrees are odd.
Network one_missing(Random& random, long long size) {
    Network town = circuit(random, size);
    town.edges.erase(town.edges.begin() + random.integer(0, std::ssize(town.edges) - 1));
    return town;
}

// All the degrees are even, but one triangle is out of reach.
Network two_parts(Random& random, long long size) {
    Network town = circuit(random, size - 3);
    add_part(town, {3, cycle_edges(3)});
    return town;
}

// A chain of triangles, each of which offers a way back too early.
Network triangles(Random&, long long size) {
    Network town{std::max(3LL, size), {}};
    for (long long first = 0; first + 2 < town.n; first += 2) {
        for (const Edge& side : cycle_edges(3))
            town.edges.push_back({first + side.from, first + side.to});
    }
    return town;
}

// Two crossings are each joined to all the others, and to each other if that evens their degrees.
Network two_hubs(Random&, long long size) {
    Network town{std::max(3LL, size), {}};
    for (long long other = 2; other < town.n; ++other) {
        town.edges.push_back({0, other});
        town.edges.push_back({1, other});
    }
    if (town.n % 2 == 1) town.edges.push_back({0, 1});
    return town;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::kept);
    return generate(argc, argv,
                    {{"circuit", with_graph(write, circuit)},
                     {"random", with_graph(write, simple_graph)},
                     {"one-missing", with_graph(write, one_missing)},
                     {"two-parts", with_graph(write, two_parts)},
                     {"triangles", with_graph(write, triangles)},
                     {"two-hubs", with_graph(write, two_hubs)}});
}
