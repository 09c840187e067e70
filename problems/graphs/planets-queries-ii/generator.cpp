// Generator: SIZE is n, and bounds q.
#include "toolkit.hpp"
#include "functional_graphs.hpp"
#include "graphs_from_one.hpp"
#include "queries.hpp"

using namespace toolkit;

// A third of the pairs are a few steps apart, in one direction or the other.
Edges draw_queries(Random& random, const Integers& next, long long q) {
    Edges queries = random_edges(random, std::ssize(next), q);
    for (Edge& query : queries) {
        if (!random.one_in(3)) continue;
        query.to = query.from;
        for (long long left = random.integer(0, 5); left > 0; --left) query.to = next[query.to];
        if (random.one_in(2)) std::swap(query.from, query.to);
    }
    return queries;
}

int main(int argc, char** argv) {
    return generate_functions(argc, argv, [](Random& random, const Integers& next) {
        const long long q = count_for(random, std::ssize(next));
        print_line(next.size(), q);
        print_line(from_one(next));
        print_edges_from_one(draw_queries(random, next, q));
    });
}
