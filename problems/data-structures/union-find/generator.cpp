// Generator: SIZE bounds N and Q.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

// As many edges as vertices: halfway through, a giant component appears.
void random_queries(Random& random, long long size) {
    const long long n = (count_for(random, size) + 1) / 2;
    print_line(n, size);
    for (const long long type : query_types(random, size)) {
        print_line(type, random.integers(2, 0, n - 1));
    }
}

// Joins one vertex to most others, then asks about it. Unbalanced trees grow into a long chain.
void chain(Random& random, long long size) {
    const Integers name = random.permutation(size);
    print_line(size, size);
    for (long long query = 1; query <= size; ++query) {
        const bool joins = query <= size * 3 / 4;
        Integers ends = {name[0], joins ? name[query] : random.pick(name)};
        random.shuffle(ends);
        print_line(joins ? 0 : 1, ends);
    }
}

// Merges sets of equal size round by round, which gives the deepest trees under union by size.
// Each edge is followed by a question about a vertex of the new set and one in or next to it.
void tournament(Random& random, long long size) {
    const Integers name = random.permutation(size);
    const long long players = size / 2;
    std::vector<Integers> queries;
    for (long long half = 1; half < players; half *= 2) {
        for (long long first = 0; first + half < players; first += 2 * half) {
            queries.push_back({0, name[first], name[first + half]});
            const long long member = first + random.integer(0, half);
            const long long near = std::min(size - 1, first + random.integer(0, 4 * half));
            queries.push_back({1, name[member], name[near]});
        }
    }
    while (std::ssize(queries) < size) queries.push_back({1, name[0], random.pick(name)});
    print_line(size, size);
    for (const Integers& query : queries) print_line(query);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", random_queries}, {"chain", chain}, {"tournament", tournament}});
}
