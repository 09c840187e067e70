// Generator: SIZE is m. There are up to half as many sticks.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kLongest = 1'000'000'000;

long long half(long long m) { return (m + 1) / 2; }

// Lengthens the first stick, if m cuts would not fit.
void print_sticks(Random& random, Integers lengths, long long m) {
    const long long room =
        std::accumulate(lengths.begin(), lengths.end(), 0LL) - std::ssize(lengths);
    lengths[0] += std::max(m - room, 0LL);
    random.shuffle(lengths);
    print_line(lengths.size(), m);
    print_line(lengths);
}

void short_sticks(Random& random, long long m) {
    print_sticks(random, random.integers(random.integer(1, half(m)), 1, 4 * m), m);
}

void wide(Random& random, long long m) {
    print_sticks(random, random.integers(half(m), kLongest / 4, kLongest), m);
}

// A long stick takes many cuts with little harm, so cuts of the few short ones can be put off.
void one_long(Random& random, long long m) {
    const long long unit = kLongest / (m + 4);
    Integers lengths = random.integers(random.integer(2, 4), unit, 4 * unit);
    lengths.push_back(random.integer(kLongest / 2, kLongest));
    print_sticks(random, lengths, m);
}

// Many long sticks, and some that are cut only late.
void mixed(Random& random, long long m) {
    print_sticks(random, random.integers(m / 20 + 2, kLongest / 25, kLongest), m);
}

// The last cut leaves only pieces of length 1.
void to_the_end(Random& random, long long m) {
    print_sticks(random, random.partition(m + half(m), half(m)), m);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", short_sticks},
                     {"wide", wide},
                     {"one-long", one_long},
                     {"mixed", mixed},
                     {"to-the-end", to_the_end}});
}
