// Generator: SIZE is n. The shape is that of a tree, to which short cycles, loops and repeats are
// added, so that many cut vertices remain.
#include "toolkit.hpp"
#include "graph_shapes.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

void write_roads(Random& random, const Edges& tree) {
    const long long n = tree_size(tree);
    const auto above = [&](long long v, long long most_steps) {
        for (long long i = random.integer(0, most_steps); i > 0 && v != 0; --i)
            v = tree[v - 1].from;
        return v;
    };
    Edges roads = tree;
    for (long long i = 0; i <= n / 3; ++i) {
        const long long v = random.integer(0, n - 1);
        const long long near = std::max(0LL, v - random.integer(0, 2));
        roads.push_back({v, n <= 100 || random.one_in(50) ? near : above(v, 3)});
    }
    add_parallel_edges(random, roads, n > 100 ? 2 * n - std::ssize(roads) : n / 5);
    const Integers name = from_one(scramble_keeping_root(random, roads, n));
    flip_at_random(random, roads);
    const long long count = tree_query_count(random, tree);
    print_line(n, roads.size(), count);
    print_edges_from_one(roads);
    // A random c would hardly ever be in the way, so most are taken from just above a.
    for (long long i = 0; i < count; ++i) {
        Edge ends = vertex_pair(random, tree);
        const long long c = random.one_in(5) ? random.integer(0, n - 1) : above(ends.from, 4);
        if (random.one_in(2)) std::swap(ends.from, ends.to);
        print_line(name[ends.from], name[ends.to], name[c]);
    }
}

int main(int argc, char** argv) { return generate_trees(argc, argv, write_roads); }
