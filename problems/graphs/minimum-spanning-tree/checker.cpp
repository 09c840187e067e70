// Checker: accepts any N - 1 edges that connect the graph and are as light as the expected ones.
// The expected tree is checked too, and a lighter one than it is a judge error.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

// Returns the weight of the tree.
long long read_tree(Reader& in, long long n, const Edges& edges) {
    const long long claimed = in.integer("the total weight");
    Edges tree;
    long long total = 0;
    for (const long long number : in.integers("an edge", n - 1, 0, std::ssize(edges) - 1)) {
        tree.push_back(edges[number]);
        total += edges[number].weight;
    }
    in.require(is_connected(n, tree), "the edges do not connect all vertices");
    in.require(total == claimed,
               "the edges weigh " + std::to_string(total) + ", not " + std::to_string(claimed));
    return total;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("N");
        const Edges edges = read_weighted_edges(input, input.integer("M"), n);
        const long long expected = read_tree(answer, n, edges);
        const long long found = read_tree(output, n, edges);
        answer.require(expected <= found, "the output holds a lighter tree");
        output.require(found == expected, "there is a tree of weight " + std::to_string(expected));
    });
}
