// Checker: accepts any pair of cities without a route, and YES if the expected answer has no pair.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

// Whether it says YES.
bool read_verdict(Reader& from, const Network& graph) {
    if (from.take("YES")) return true;
    from.require(from.take("NO"), "expected YES or NO");
    const auto [u, v] = read_line(from, {{"u", 1, graph.n}, {"v", 1, graph.n}});
    from.require(!reachable_from(u - 1, graph.n, graph.edges)[v - 1],
                 "there is a route from " + std::to_string(u) + " to " + std::to_string(v));
    return false;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network graph = read_graph(input);
        const bool expected = read_verdict(answer, graph);
        const bool found = read_verdict(output, graph);
        answer.require(found || !expected, "the output has a pair without a route");
        output.require(expected || !found, "YES, but some pair has no route");
    });
}
