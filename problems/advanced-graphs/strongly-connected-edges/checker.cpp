// Checker: accepts any directions under which vertex 1 reaches all and is reached from all.
#include "toolkit.hpp"
#include "answers.hpp"
#include "edge_orientations.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network graph = read_graph(input);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            Edges directed = read_orientation(from, graph);
            for (const char* fault :
                 {" cannot be reached from vertex 1", " cannot reach vertex 1"}) {
                const std::vector<bool> reached = reachable_from(0, graph.n, directed);
                for (long long v = 0; v < graph.n; ++v) {
                    if (!reached[v]) from.fail("vertex " + std::to_string(v + 1) + fault);
                }
                for (Edge& edge : directed) std::swap(edge.from, edge.to);
            }
        });
    });
}
