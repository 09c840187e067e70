// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "unions.hpp"

using namespace toolkit;

// The longest answer.
Network one_road(Random&, long long size) { return {std::max(2LL, size), {{0, 1}}}; }

Network star(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, deepening_unions(random, n)};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"parts", with_graph(write, graph_in_parts)},
                     {"path", with_graph(write, path_graph)},
                     {"one-road", with_graph(write, one_road)},
                     {"star", with_graph(write, star)}});
}
