// Generator: M is SIZE, which also bounds N; its square bounds the weights, except in
// `deep` and `star`.
#include "toolkit.hpp"
#include "graphs.hpp"
#include "unions.hpp"

using namespace toolkit;

constexpr long long kHeaviest = 1'000'000'000;

long long heaviest(long long size) { return std::min(size * size, kHeaviest); }

// A tree keeps the graph connected; random edges bring it up to m.
void print_case(Random& random, Edges edges, long long m, long long low, long long high) {
    const long long n = std::ssize(edges) + 1;
    for (const Edge& edge : random_edges(random, n, m - (n - 1))) edges.push_back(edge);
    draw_weights(random, edges, low, high);
    scramble(random, edges, n);
    print_line(n, m);
    print_weighted_edges(edges);
}

Edges shallow_tree(Random& random, long long size) {
    return tree_edges(random, sparse_vertex_count(random, size), size);
}

void sparse(Random& random, long long size) {
    print_case(random, shallow_tree(random, size), size, 0, heaviest(size));
}

// Many lightest trees, and edges of weight 0.
void ties(Random& random, long long size) {
    print_case(random, shallow_tree(random, size), size, 0, std::min(size, 2LL));
}

// About sqrt(M) vertices: loops and parallel edges abound, and nearly every edge is refused.
void dense(Random& random, long long size) {
    long long n = 1;
    while (n * n < size) ++n;
    print_case(random, tree_edges(random, n, n), size, 0, heaviest(size));
}

// A heavy path and one edge more: the most vertices and the largest total.
void deep(Random& random, long long size) {
    print_case(random, tree_edges(random, size, 1), size, kHeaviest - size, kHeaviest);
}

// In any order of its edges, a star sinks its centre in an unbalanced union-find.
void star(Random& random, long long size) {
    print_case(random, deepening_unions(random, size), size, 0, kHeaviest);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", sparse}, {"ties", ties}, {"dense", dense}, {"deep", deep}, {"star", star}});
}
