// Checker: if no edge points to an earlier line, each line is a union of components, and with as
// many lines as expected each is a single one. More such lines than expected are a judge error.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

// Returns the number of groups.
long long read_groups(Reader& in, long long n, const Edges& edges) {
    constexpr long long kUnlisted = -1;
    Integers group_of(n, kUnlisted);
    const long long groups = in.integer("K", 1, n);
    for (long long group = 0; group < groups; ++group) {
        for (long long members = in.integer("a size", 1, n); members > 0; --members) {
            const long long vertex = in.integer("a vertex", 0, n - 1);
            in.require(group_of[vertex] == kUnlisted, "a vertex is listed twice");
            group_of[vertex] = group;
        }
    }
    for (long long vertex = 0; vertex < n; ++vertex) {
        if (group_of[vertex] == kUnlisted) in.fail(std::to_string(vertex) + " is not listed");
    }
    for (const Edge& edge : edges) {
        if (group_of[edge.from] <= group_of[edge.to]) continue;
        in.fail("the edge from " + std::to_string(edge.from) + " to " + std::to_string(edge.to) +
                " points to an earlier line");
    }
    return groups;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("N");
        const Edges edges = read_edges(input, input.integer("M"), n, n);
        const long long expected = read_groups(answer, n, edges);
        const long long found = read_groups(output, n, edges);
        answer.require(expected >= found, "the output splits the graph further");
        output.require(found == expected, "a line holds more than one component");
    });
}
