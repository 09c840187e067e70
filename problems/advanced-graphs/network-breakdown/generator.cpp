// Generator: SIZE is n, or 2 if that is more.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// From half of the cables to all of them break, in random order and with their ends turned anew.
GraphWriter with_breakdowns(bool all) {
    return [all](Random& random, Network graph) {
        disguise(random, graph, Travel::both_ways, RouteEnds::renamed);
        const long long m = std::ssize(graph.edges);
        Edges broken = graph.edges;
        random.shuffle(broken);
        flip_at_random(random, broken);
        broken.resize(all ? m : random.integer((m + 1) / 2, m));
        print_line(graph.n, m, broken.size());
        print_edges_from_one(graph.edges);
        print_edges_from_one(broken);
    };
}

// When all of it is repaired, the centre sinks deep in a plain union-find.
Network star(Random&, long long size) {
    const long long n = std::max(2LL, size);
    return {n, star_tree(n)};
}

int main(int argc, char** argv) {
    const GraphWriter some = with_breakdowns(false), all = with_breakdowns(true);
    return generate(argc, argv,
                    {{"random", with_graph(some, simple_graph)},
                     {"all-break", with_graph(all, simple_graph)},
                     {"parts", with_graph(some, graph_in_parts)},
                     {"path", with_graph(some, path_graph)},
                     {"star", with_graph(all, star)}});
}
