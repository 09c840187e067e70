// Checker: accepts any path from s to t that repeats no vertex and is as light as the expected one.
// The expected path is checked too, and a lighter one than it is a judge error.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

constexpr long long kNoPath = Reader::kHighest;  // heavier than any path

struct Task {
    long long n, source, target;
    EdgeIndex edges;
};

// Returns the weight of the path.
long long read_path(Reader& in, const Task& task) {
    const long long claimed = in.integer("the weight", -1);
    if (claimed == -1) return kNoPath;
    std::vector<bool> visited(task.n);
    long long vertex = task.source;
    long long weight = 0;
    for (long long steps = in.integer("the number of edges", 1, task.n - 1); steps > 0; --steps) {
        visited[vertex] = true;
        const auto [from, to] = read_line(in, {{"u", 0, task.n - 1}, {"v", 0, task.n - 1}});
        if (from != vertex) in.fail("this edge should start at " + std::to_string(vertex));
        const Edge* edge = task.edges.find(from, to);
        in.require(edge != nullptr, "the graph has no such edge");
        in.require(!visited[to], "the path returns to a vertex");
        weight += edge->weight;
        vertex = to;
    }
    in.require(vertex == task.target, "the path does not end at t");
    in.require(weight == claimed,
               "the edges weigh " + std::to_string(weight) + ", not " + std::to_string(claimed));
    return weight;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Integers head = input.integers("N, M, s or t", 4);
        const Task task{head[0], head[2], head[3],
                        EdgeIndex(read_weighted_edges(input, head[1], head[0]))};
        const long long expected = read_path(answer, task);
        const long long found = read_path(output, task);
        answer.require(expected <= found, "the output holds a better path");
        output.require(found == expected, "there is a path of weight " + std::to_string(expected));
    });
}
