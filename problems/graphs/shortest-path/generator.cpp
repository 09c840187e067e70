// Generator: SIZE bounds N (which is at least 2) and M, and its square the weights.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

long long heaviest(long long size) { return std::min(size * size, 1'000'000'000LL); }

// Asks for a path from the first vertex to the last, under new names.
void print_case(Random& random, long long n, Edges edges) {
    const Integers name = scramble(random, edges, n);
    print_line(n, edges.size(), name.front(), name.back());
    print_weighted_edges(edges);
}

void sparse(Random& random, long long size, long long highest) {
    const long long n = std::max(2LL, sparse_vertex_count(random, size) * 2 / 3);
    Edges edges = simple_edges(random, n, size);
    draw_weights(random, edges, 0, highest);
    print_case(random, n, edges);
}

void any_weights(Random& random, long long size) { sparse(random, size, heaviest(size)); }

// Many lightest paths, and cycles of weight 0.
void ties(Random& random, long long size) { sparse(random, size, 1); }

// The longest and heaviest answer, and an edge from t back to s.
void path(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = tree_edges(random, n, 1);
    if (size > 1) edges.push_back({n - 1, 0});
    draw_weights(random, edges, heaviest(size) - size, heaviest(size));
    print_case(random, n, edges);
}

// Each vertex of a chain offers a better way to a hub, whose many edges tempt a rescan each time.
// They are heavy, so stopping at t does not help.
void hub(Random& random, long long size) {
    if (size < 4) return path(random, size);
    const long long centre = (size + 1) / 3;
    Edges edges;
    for (long long vertex = 0; vertex < centre; ++vertex) {
        if (vertex > 0) edges.push_back({vertex - 1, vertex, 1});
        edges.push_back({vertex, centre, 2 * (centre - vertex)});
    }
    for (long long leaf = size - 1; leaf > centre && std::ssize(edges) < size; --leaf) {
        edges.push_back({centre, leaf, random.integer(size, heaviest(size))});
    }
    print_case(random, size, edges);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_weights}, {"ties", ties}, {"path", path}, {"hub", hub}});
}
