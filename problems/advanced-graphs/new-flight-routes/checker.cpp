// Checker: accepts any flights that make the graph strongly connected, if they are as few as in the
// expected answer.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network graph = read_graph(input);
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const long long k = from.integer("k", 0, graph.n);
            Edges flights = read_edges_from_one(from, k, graph.n);
            flights.insert(flights.end(), graph.edges.begin(), graph.edges.end());
            const std::vector<bool> there = reachable_from(0, graph.n, flights);
            for (Edge& flight : flights) std::swap(flight.from, flight.to);
            const std::vector<bool> back = reachable_from(0, graph.n, flights);
            for (long long v = 0; v < graph.n; ++v) {
                if (!there[v]) from.fail("no route leads from 1 to " + std::to_string(v + 1));
                if (!back[v]) from.fail("no route leads from " + std::to_string(v + 1) + " to 1");
            }
            return k;
        });
    });
}
