// Checker: accepts any directions that give even outdegrees, with the edges in any order.
#include "toolkit.hpp"
#include "answers.hpp"
#include "edge_orientations.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network graph = read_graph(input);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            Integers leaving(graph.n);
            for (const Edge& edge : read_orientation(from, graph)) ++leaving[edge.from];
            for (long long v = 0; v < graph.n; ++v) {
                if (leaving[v] % 2 == 0) continue;
                from.fail("vertex " + std::to_string(v + 1) + " has the outdegree " +
                          std::to_string(leaving[v]));
            }
        });
    });
}
