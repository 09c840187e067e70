// Generator: SIZE is n, or the two courses that a rule needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// n before n - 1 before ... before 1: the smallest course always depends on all the others.
void unlucky_chain(Random& random, long long n) {
    Edges rules = path_tree(n);
    for (Edge& rule : rules) std::swap(rule.from, rule.to);
    random.shuffle(rules);
    print_graph({n, rules});
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"deep", with_graph(write, deep_acyclic_graph)},
                     {"no-rules", [](Random&, long long n) { print_line(n, 0); }},
                     {"unlucky-chain", unlucky_chain}});
}
