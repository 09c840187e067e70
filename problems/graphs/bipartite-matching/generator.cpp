// Generator: SIZE bounds M, and half of it, rounded up, bounds L and R.
#include "toolkit.hpp"
#include "graphs.hpp"
#include "matchings.hpp"

using namespace toolkit;

// Renames only the right side: the traps depend on the order of left vertices and of edges.
void print_case(Random& random, long long lefts, long long rights, Edges edges) {
    const Integers name = random.permutation(rights);
    for (Edge& edge : edges) edge.to = name[edge.to];
    print_line(lefts, rights, edges.size());
    print_edges(edges);
}

// About three edges a vertex and sides of nearly equal size, where augmenting paths get long.
void sparse(Random& random, long long size) {
    const long long side = (size + 2) / 3;
    const long long lefts = std::min(side + random.integer(0, 2), (size + 1) / 2);
    const long long rights = std::min(side + random.integer(0, 2), (size + 1) / 2);
    print_case(random, lefts, rights, bipartite_edges(random, lefts, rights, size));
}

// Unequal sides, with half of all pairs or more joined.
void dense(Random& random, long long size) {
    long long narrow = 1;
    while ((narrow + 1) * (narrow + 1) <= size) ++narrow;
    Integers sides = {narrow, std::min(2 * narrow, (size + 1) / 2)};
    random.shuffle(sides);
    print_case(random, sides[0], sides[1], bipartite_edges(random, sides[0], sides[1], size));
}

void zigzags(Random& random, long long size) {
    const long long side = (size + 1) / 2;
    print_case(random, side, side, growing_zigzags(side));
}

void queued(Random& random, long long size) {
    const long long side = (size + 1) / 2;
    print_case(random, side, side, queued_paths(random, side));
}

// Dozens of long cycles at the full size, with as many links as a cycle has left vertices.
void cycles(Random& random, long long size) {
    const long long side = (size + 1) / 2;
    long long length = 2;
    while (length * length < 5 * size && 12 * length < size) ++length;
    print_case(random, side, side, chained_cycles(random, side, length, length));
}

// The first half of the left side fills a ring. Every later vertex wants into the ring, and a
// search from it walks all the way round to fail.
void dead_ends(Random& random, long long size) {
    if (size < 8) return sparse(random, size);
    const long long ring = size / 4;
    const Integers order = random.permutation(ring);
    Edges edges;
    for (long long left = 0; left < 2 * ring; ++left) {
        const long long right = order[left % ring];
        edges.push_back({left, right});
        edges.push_back({left, (right + 1) % ring});
    }
    print_case(random, 2 * ring, 2 * ring, edges);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", sparse},
                     {"dense", dense},
                     {"zigzags", zigzags},
                     {"dead-ends", dead_ends},
                     {"queued", queued},
                     {"cycles", cycles}});
}
