// Generator: SIZE bounds m and k, and n too unless it is 1.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "queries.hpp"

using namespace toolkit;

// `edges` are all different. The first m are there at the start, and each event toggles one: half
// of the time one that was toggled before, so that lifetimes end and begin again.
void print_history(Random& random, long long n, const Edges& edges, long long m, long long k) {
    print_line(n, m, k);
    const auto named = [&](const Edge& edge) {
        return from_one(random.one_in(2) ? Integers{edge.from, edge.to}
                                         : Integers{edge.to, edge.from});
    };
    Integers present(edges.size()), toggled;
    for (long long i = 0; i < m; ++i) {
        present[i] = 1;
        print_line(named(edges[i]));
    }
    while (k--) {
        const bool again = !toggled.empty() && random.one_in(2);
        const long long i = again ? random.pick(toggled) : random.integer(0, std::ssize(edges) - 1);
        if (!again) toggled.push_back(i);
        print_line(present[i] + 1, named(edges[i]));
        present[i] ^= 1;
    }
}

void among(Random& random, long long n, long long size) {
    const Edges edges = simple_undirected_edges(random, n, 2 * size);
    const long long m = std::min<long long>(std::ssize(edges), count_for(random, size));
    print_history(random, n, edges, m, count_for(random, size));
}

// One long cycle: the first removal splits nothing, and every further one does.
void ring(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = cycle_edges(n);
    if (n == 2) edges.pop_back();
    scramble(random, edges, n);
    print_history(random, n, edges, std::ssize(edges), size);
}

// Stars around the first and the last node. Without union by size one of them becomes a chain,
// whichever root is hung under the other.
void stars(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = {{0, n - 1}};
    for (long long leaf = 1; leaf < n - 1; ++leaf) edges.push_back({leaf % 2 * (n - 1), leaf});
    print_history(random, n, edges, n - 1, size);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random",
          [](Random& random, long long size) { among(random, std::max(2LL, size), size); }},
         {"dense", [](Random& random, long long size) { among(random, size / 4 + 2, size); }},
         {"ring", ring},
         {"stars", stars}});
}
