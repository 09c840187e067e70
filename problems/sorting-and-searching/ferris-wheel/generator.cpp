// Generator: SIZE is n.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// The limit is at most a quarter above the heaviest child, so that some pairs fit and some do not.
void tight_limit(Random& random, long long size, SequenceMaker make) {
    const Integers weights = make(random, size, 1, kHighest);
    const long long heaviest = std::ranges::max(weights);
    print_line(size, std::min(kHighest, heaviest + random.integer(0, heaviest / 4 + 1)));
    print_line(weights);
}

// Pairs that weigh x or x + 1.
void complements(Random& random, long long size) {
    const long long x = value_bound(size + 1, kHighest);
    Integers weights = random.integers(size, 1, x - 1);
    for (long long i = 1; i < size; i += 2) weights[i] = x - weights[i - 1] + random.one_in(3);
    random.shuffle(weights);
    print_line(size, x);
    print_line(weights);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, tight_limit, Shape{"complements", complements});
}
