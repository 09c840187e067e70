// Generator: SIZE bounds M and N - 1. Its square bounds the weights, except on paths and hubs.
#include "toolkit.hpp"
#include "graphs.hpp"
#include "shortest_paths.hpp"

using namespace toolkit;

constexpr long long kHeaviest = 1'000'000'000;

// Asks for a path from the first vertex to the last, under new names.
void print_case(Random& random, long long n, Edges edges) {
    const Integers name = scramble(random, edges, n);
    print_line(n, edges.size(), name.front(), name.back());
    print_weighted_edges(edges);
}

void sparse(Random& random, long long size, long long highest) {
    const long long n = std::max(2LL, sparse_vertex_count(random, size) * 2 / 3);
    Edges edges = simple_edges(random, n, size);
    draw_weights(random, edges, 0, highest);
    print_case(random, n, edges);
}

void any_weights(Random& random, long long size) {
    sparse(random, size, std::min(size * size, kHeaviest));
}

// Many lightest paths, and cycles of weight 0.
void ties(Random& random, long long size) { sparse(random, size, 1); }

// The longest and heaviest answer, and an edge from t back to s.
void path(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = tree_edges(random, n, 1);
    if (size > 1) edges.push_back({n - 1, 0});
    draw_weights(random, edges, kHeaviest - size, kHeaviest);
    print_case(random, n, edges);
}

// Against SPFA, stale keys and rescanning. Vertices without edges bring N up to SIZE.
void hub(Random& random, long long size) {
    Network network = rescanned_hub(size, kHeaviest);
    const long long n = std::max(network.n, size);
    const Integers name = scramble(random, network.edges, n);
    print_line(n, size, name.front(), name[network.n - 1]);
    print_weighted_edges(network.edges);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_weights}, {"ties", ties}, {"path", path}, {"hub", hub}});
}
