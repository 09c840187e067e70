// Generator: SIZE bounds N and M.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

void print_case(Random& random, long long n, Edges edges) {
    scramble(random, edges, n);
    print_line(n, edges.size());
    print_edges(edges);
}

// One giant component, with single vertices before and after it.
void sparse(Random& random, long long size) {
    const long long n = sparse_vertex_count(random, size);
    print_case(random, n, random_edges(random, n, size));
}

// Many small rings, and other edges that never lead to an earlier ring.
void clusters(Random& random, long long size) {
    const long long n = sparse_vertex_count(random, size);
    Edges edges = random_edges(random, n, size - n);
    for (Edge& edge : edges) {
        if (edge.from > edge.to) std::swap(edge.from, edge.to);
    }
    long long first = 0;
    for (const long long length : random.partition(n, n / 4 + 1)) {
        for (long long i = 0; i < length; ++i)
            edges.push_back({first + i, first + (i + 1) % length});
        first += length;
    }
    print_case(random, n, edges);
}

// Every vertex is a component, and only one order is right.
void path(Random& random, long long size) {
    Edges edges = tree_edges(random, size, 1);
    edges.push_back({0, size - 1});
    print_case(random, size, edges);
}

// One component, and the deepest search wherever it starts.
void ring(Random& random, long long size) {
    Edges edges = tree_edges(random, size, 1);
    edges.push_back({size - 1, 0});
    print_case(random, size, edges);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", sparse}, {"clusters", clusters}, {"path", path}, {"ring", ring}});
}
