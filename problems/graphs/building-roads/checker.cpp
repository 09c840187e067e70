// Checker: accepts any smallest set of new roads that connects the cities.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network country = read_graph(input);
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const long long k = from.integer("k", 0, country.n - 1);
            Edges roads = read_edges_from_one(from, k, country.n);
            roads.insert(roads.end(), country.edges.begin(), country.edges.end());
            from.require(is_connected(country.n, roads), "the cities are still not connected");
            return k;
        });
    });
}
