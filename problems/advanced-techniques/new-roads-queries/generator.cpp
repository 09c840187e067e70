// Generator: SIZE is n and q, and m is about as large.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "unions.hpp"

using namespace toolkit;

// Half of the questions are about cities with nearby numbers, which most shapes join early.
void print_case(Random& random, long long n, Edges roads) {
    if (std::ssize(roads) < n) roads.push_back(random_edges(random, n, 1)[0]);
    Edges questions = random_edges(random, n, n);
    for (Edge& question : questions) {
        if (random.one_in(2)) question.to = random.any_magnitude(question.from, n - 1);
    }
    flip_at_random(random, questions);
    const Integers name = random.permutation(n);
    print_line(n, roads.size(), n);
    for (Edges* lines : {&roads, &questions}) {
        rename_vertices(*lines, name);
        print_edges_from_one(*lines);
    }
}

void any(Random& random, long long n) { print_case(random, n, random_edges(random, n, n)); }
void deepening(Random& random, long long n) { print_case(random, n, deepening_unions(random, n)); }
void path(Random& random, long long n) { print_case(random, n, uncompressed_chain_unions(n)); }
void tournament(Random& random, long long n) { print_case(random, n, tournament_unions(n)); }

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", any}, {"deepening", deepening}, {"path", path}, {"tournament", tournament}});
}
