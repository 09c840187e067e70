// Generator: SIZE is n.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

// Two random trees joined by an edge, the first with `upper` vertices. For an even n both ends of
// that edge are centroids, and for an odd n one of them misses by a single vertex.
Edges joined(Random& random, long long n, long long upper) {
    return tree_by_rule(n, [&](long long vertex) {
        return random.integer(vertex > upper ? upper : 0, vertex - 1);
    });
}

Edges half_below(Random& random, long long n) { return joined(random, n, n - n / 2); }
Edges half_above(Random& random, long long n) { return joined(random, n, n / 2); }

int main(int argc, char** argv) {
    return generate_trees(argc, argv, write_tree,
                          Shape{"half-below", with_tree(write_tree, half_below)},
                          Shape{"half-above", with_tree(write_tree, half_above)});
}
