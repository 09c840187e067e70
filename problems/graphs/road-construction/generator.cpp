// Generator: SIZE is n, but at least 2. There are 2n roads.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "unions.hpp"

using namespace toolkit;

// Starts with the given unions, in their order, and goes on with random roads.
auto starting_with(Edges (*unions)(Random&, long long n)) {
    return [unions](Random& random, long long size) {
        const long long n = std::max(2LL, size);
        Edges roads = unions(random, n);
        for (const long long city : random.integers(2 * n - std::ssize(roads), 0, n - 1)) {
            roads.push_back({city, (city + random.integer(1, n - 1)) % n});
        }
        rename_vertices(roads, random.permutation(n));
        print_line(n, roads.size());
        print_edges_from_one(roads);
    };
}

Edges nothing(Random&, long long) { return {}; }
Edges chain(Random&, long long n) { return uncompressed_chain_unions(n); }
Edges tournament(Random&, long long n) { return tournament_unions(n); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", starting_with(nothing)},
                     {"deepening", starting_with(deepening_unions)},
                     {"chain", starting_with(chain)},
                     {"tournament", starting_with(tournament)}});
}
