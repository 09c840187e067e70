// Checker: accepts any directions that leave no cycle, with the edges in any order.
#include "toolkit.hpp"
#include "edge_orientations.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network graph = read_graph(input);
        for (Reader* from : {&answer, &output}) {
            const Edges directed = read_orientation(*from, graph);
            from->require(is_acyclic(graph.n, directed), "there is a directed cycle");
        }
    });
}
