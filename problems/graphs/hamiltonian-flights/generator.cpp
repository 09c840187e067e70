// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "relabelling.hpp"

using namespace toolkit;

auto with_flights(Edges (*make)(Random&, long long n)) {
    return [make](Random& random, long long size) {
        const long long n = std::max(2LL, size);
        Edges flights = make(random, n);
        scramble_keeping_ends(random, flights, n);
        print_line(n, flights.size());
        print_edges_from_one(flights);
    };
}

Edges any_number(Random& random, long long n) {
    return random_edges(random, n, random.integer(1, n * n));
}

Edges full(Random& random, long long n) { return random_edges(random, n, n * n); }

// Every ordered pair once: (n - 2)! routes.
Edges complete(Random& random, long long n) { return bipartite_edges(random, n, n, n * n); }

// One order of the cities with n + 1 flights for each leg: the products overflow 32 bits at n = 10.
Edges bundles(Random&, long long n) {
    Edges flights;
    for (long long city = 1; city < n; ++city) {
        flights.insert(flights.end(), n + 1, Edge{city - 1, city});
    }
    return flights;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_flights(any_number)},
                     {"full", with_flights(full)},
                     {"complete", with_flights(complete)},
                     {"bundles", with_flights(bundles)}});
}
