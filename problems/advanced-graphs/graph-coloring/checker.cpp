// Checker: accepts any proper colouring with as few colours as the expected one.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Edges edges = read_edges_from_one(input, input.integer("m"), n);
        check_optimum(answer, output, Best::smallest, [&](Reader& from) {
            const long long k = from.integer("k", 1, n);
            const Integers colour = from.integers("a colour", n, 1, k);
            for (const Edge& edge : edges) {
                if (colour[edge.from] != colour[edge.to]) continue;
                from.fail("the neighbours " + std::to_string(edge.from + 1) + " and " +
                          std::to_string(edge.to + 1) + " have the same colour");
            }
            return k;
        });
    });
}
