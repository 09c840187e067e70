// Generator: SIZE is n.
#include "toolkit.hpp"
#include "graph_makers.hpp"
#include "graphs_from_one.hpp"
#include "relabelling.hpp"

using namespace toolkit;

void print_case(Random& random, long long n, Edges roads, Integers shops) {
    const Integers name = scramble(random, roads, n);
    flip_at_random(random, roads);
    for (long long& shop : shops) shop = name[shop];
    print_line(n, roads.size(), shops.size());
    print_line(from_one(shops));
    print_edges_from_one(roads);
}

void any(Random& random, long long n) {
    const Edges roads = multigraph(random, n).edges;
    print_case(random, n, roads, random.distinct(random.integer(1, n / 8 + 1), 0, n - 1));
}

// Several parts, which have no shop, one or many.
void sparse(Random& random, long long n) {
    const Edges roads = disconnected_edges(random, n, n / 10 + 1, n / 8);
    print_case(random, n, roads, random.distinct(n / 4 + 1, 0, n - 1));
}

void far_apart(Random& random, long long n) {
    print_case(random, n, path_tree(n), n == 1 ? Integers{0} : Integers{0, n - 1});
}

// Every shop is two roads from the centre, so a search from one passes half of the cities.
void hub(Random& random, long long n) {
    const long long legs = n / 2;
    const Integers tips = n < 3 ? Integers{0} : random.permutation(n - 1 - legs, legs + 1);
    print_case(random, n, spider_tree(n, legs), tips);
}

void all_shops(Random& random, long long n) {
    const Edges roads = multigraph(random, n).edges;
    print_case(random, n, roads, random.permutation(n));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any},
                     {"sparse", sparse},
                     {"far-apart", far_apart},
                     {"hub", hub},
                     {"all-shops", all_shops}});
}
