// Generator: SIZE is n.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

// Most climbs stay in the tree. The others end at the root, just past it, or anywhere.
long long draw_levels(Random& random, long long depth, long long n) {
    if (random.one_in(3)) return random.pick(Integers{depth, depth + 1, n, random.integer(1, n)});
    return random.one_in(4) ? random.any_magnitude(0, depth) : random.integer(0, depth);
}

void write_climbs(Random& random, const Edges& tree) {
    const long long n = tree_size(tree);
    const long long count = tree_query_count(random, tree);
    const Integers depth = tree_depths(tree);
    print_line(n, count);
    print_parents_from_one(tree);
    for (long long query = 0; query < count; ++query) {
        const long long x = vertex_pair(random, tree).from;
        print_line(x + 1, std::max(1LL, draw_levels(random, depth[x], n)));
    }
}

int main(int argc, char** argv) { return generate_trees(argc, argv, write_climbs); }
