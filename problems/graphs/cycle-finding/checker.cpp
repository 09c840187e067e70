// Checker: accepts any negative cycle.
#include "toolkit.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network graph = read_weighted_graph(input, Reader::kLowest, Reader::kHighest);
        const RouteReader edges(graph, Travel::one_way);
        check_witness(answer, output, "NO", [&](Reader& from) {
            from.require(from.take("YES"), "expected YES or NO");
            Integers cycle;
            std::vector<bool> seen(graph.n);
            for (bool repeated = false; !repeated; seen[cycle.back()] = true) {
                cycle.push_back(from.integer("a vertex", 1, graph.n) - 1);
                repeated = seen[cycle.back()];
            }
            from.require(cycle.front() == cycle.back(), "a vertex repeats inside the cycle");
            const long long weight = edges.weigh(from, cycle);
            from.require(weight < 0, "the cycle weighs " + std::to_string(weight));
        });
    });
}
