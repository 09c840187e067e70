// Generator: SIZE is n, or the few levels that a shape needs. There are up to 2n teleporters.
#include "toolkit.hpp"
#include "graph_makers.hpp"
#include "trails.hpp"

using namespace toolkit;

Network trail(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, random_trail(random, n, n - 1, 2 * n, Travel::one_way)};
}

// There is an Eulerian path from level 1, but it does not end on level n.
Network other_end(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, random_trail(random, n, random.integer(0, n - 2), 2 * n, Travel::one_way)};
}

Network one_missing(Random& random, long long size) {
    Network game = trail(random, size);
    random.shuffle(game.edges);
    if (game.edges.size() > 1) game.edges.pop_back();
    return game;
}

// The degrees are right, but a ring of one or two levels is out of reach.
Network two_parts(Random& random, long long size) {
    const long long length = random.integer(1, 2);
    Network game = trail(random, size - length);
    const long long goal = game.n - 1;
    add_part(game, {length, cycle_edges(length)});
    Integers name(game.n);
    std::iota(name.begin(), name.end(), 0);
    std::swap(name[goal], name.back());
    rename_vertices(game.edges, name);
    return game;
}

// A path with a loop on every level. Whoever passes a loop by cannot come back for it.
Network loops(Random& random, long long size) {
    Network game = path_graph(random, size);
    for (long long level = 0; level < game.n; ++level) game.edges.push_back({level, level});
    return game;
}

// Level 1 leads to every other level, and all but the last lead back.
Network hub(Random&, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = star_tree(n);
    for (long long level = 1; level < n - 1; ++level) edges.push_back({level, 0});
    return {n, edges};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"trail", with_graph(write, trail)},
                     {"other-end", with_graph(write, other_end)},
                     {"one-missing", with_graph(write, one_missing)},
                     {"two-parts", with_graph(write, two_parts)},
                     {"loops", with_graph(write, loops)},
                     {"hub", with_graph(write, hub)}});
}
