// Generator: SIZE, or 2 if that is more, bounds n. There are up to twice as many connections.
#include "toolkit.hpp"
#include "flow_graphs.hpp"
#include "flows.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kFastest = 1'000'000'000;

template <SequenceMaker make_capacities>
void print_with(Random& random, Network network) {
    const Integers capacities = make_capacities(random, std::ssize(network.edges), 1, kFastest);
    for (std::size_t i = 0; i < capacities.size(); ++i) network.edges[i].weight = capacities[i];
    scramble_keeping_ends(random, network.edges, network.n);
    print_weighted_graph(network);
}

// Loops, and parallel and opposite connections.
Network crowded(Random& random, long long size) {
    const long long n = std::max(2LL, size / 2);
    return {n, random_edges(random, n, 2 * size)};
}

// The largest answer.
Network parallel(Random&, long long size) { return {2, Edges(2 * size, Edge{0, 1})}; }

// The next three are printed as they are built, since the order of the edges is part of the trap.
void shortcuts(Random&, long long size) {
    print_weighted_graph(blocking_shortcuts(size, kFastest));
}

void phases(Random&, long long size) { print_weighted_graph(many_phases(size, kFastest)); }

template <bool reversed>
void unit_steps(Random&, long long size) {
    Network network = unit_augmentations(size, kFastest);
    if (reversed) std::ranges::reverse(network.edges);
    print_weighted_graph(network);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", with_graph(print_with<random_values>, wide_ends_graph<Travel::one_way>)},
         {"multigraph", with_graph(print_with<extreme_values>, crowded)},
         {"bottleneck", with_graph(print_with<random_values>, bottleneck_graph<Travel::one_way>)},
         {"parallel", with_graph(print_with<high_values>, parallel)},
         {"shortcuts", shortcuts},
         {"many-phases", phases},
         {"unit-steps", unit_steps<false>},
         {"unit-steps-reversed", unit_steps<true>}});
}
