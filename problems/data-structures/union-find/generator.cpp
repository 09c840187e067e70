// Generator: SIZE bounds N and Q.
#include "toolkit.hpp"
#include "queries.hpp"
#include "unions.hpp"

using namespace toolkit;

// As many edges as vertices: halfway through, a giant component appears.
void random_queries(Random& random, long long size) {
    const long long n = (count_for(random, size) + 1) / 2;
    print_line(n, size);
    for (const long long type : query_types(random, size)) {
        print_line(type, random.integers(2, 0, n - 1));
    }
}

// Joins most vertices in the given order, then asks about vertex 0, which has sunk deepest.
void join_then_ask(Random& random, long long size, Edges unions) {
    const Integers name = random.permutation(size);
    rename_vertices(unions, name);
    print_line(size, size);
    for (const Edge& edge : unions) print_line(0, edge.from, edge.to);
    for (long long query = std::ssize(unions); query < size; ++query) {
        Integers ends = {name[0], random.pick(name)};
        random.shuffle(ends);
        print_line(1, ends);
    }
}

void chain(Random& random, long long size) {
    join_then_ask(random, size, deepening_unions(random, size * 3 / 4 + 1));
}

void path(Random& random, long long size) {
    join_then_ask(random, size, uncompressed_chain_unions(size * 3 / 4 + 1));
}

// Each edge is followed by a question about a vertex of the new set and one in or next to it.
void tournament(Random& random, long long size) {
    const Integers name = random.permutation(size);
    std::vector<Integers> queries;
    for (const Edge& edge : tournament_unions(size / 2)) {
        queries.push_back({0, name[edge.from], name[edge.to]});
        const long long half = edge.to - edge.from;
        const long long member = edge.from + random.integer(0, half);
        const long long near = std::min(size - 1, edge.from + random.integer(0, 4 * half));
        queries.push_back({1, name[member], name[near]});
    }
    while (std::ssize(queries) < size) queries.push_back({1, name[0], random.pick(name)});
    print_line(size, size);
    for (const Integers& query : queries) print_line(query);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", random_queries}, {"chain", chain}, {"path", path}, {"tournament", tournament}});
}
