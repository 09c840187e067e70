// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

// The answer is the sum of c(d) / (2 d) over the ranges d. If the prime p occurs once, c(p) depends
// only on which smaller ranges stand before and after it. Returns each place for p at which
// c(p) * factor is `wanted` modulo p.
Integers places_for(const Integers& r, long long p, long long factor, long long wanted) {
    long long c = 0;
    for (const long long range : r) c += range < p ? 2 * p - range - 1 : 0;
    Integers places;
    for (long long place = 0; place <= std::ssize(r); ++place) {
        if ((c * factor - wanted) % p == 0) places.push_back(place);
        if (place < std::ssize(r) && r[place] < p) c += 2 * r[place];
    }
    return places;
}

// Makes 2 * 10^6 * answer an odd integer plus side / L, where L is the product of the primes used.
// At SIZE 100, side 1 or -1 is 2e-42 from a tie, and side 0 is a tie. By the Chinese remainder
// theorem each prime can be placed by itself, in increasing order.
// The other ranges divide 10^6 / 2, so they add even integers. For side 1 or -1 the numerator over
// L is then even, which makes the integer odd. A tie needs a 64 whose c is odd.
void near_tie(Random& random, long long size, long long side) {
    Integers primes = {3,  7,  11, 13, 17, 19, 23, 29, 31, 37, 41, 43,
                       47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97};
    primes.resize(std::min(std::ssize(primes), static_cast<std::ptrdiff_t>(size / 4)));
    const Integers fillers = {1, 2, 4, 5, 8, 10, 16, 20, 25, 32, 40, 50};
    for (int attempt = 0; attempt < 100'000; ++attempt) {
        Integers r(size - std::ssize(primes));
        for (long long& range : r) range = random.pick(fillers);
        if (side == 0) {
            r[0] = 64;
            const auto even = [](long long range) { return range % 2 == 0; };
            if (size > 1 && std::ranges::count_if(r, even) % 2 == 1) continue;
            random.shuffle(r);
        }
        for (const long long p : primes) {
            long long factor = 1'000'000;
            for (const long long other : primes) factor = other == p ? factor : factor * other % p;
            const Integers places = places_for(r, p, factor, side);
            if (places.empty()) break;
            r.insert(r.begin() + random.pick(places), p);
        }
        if (std::ssize(r) < size) continue;
        print_line(size);
        print_line(r);
        return;
    }
    std::abort();  // at least one attempt in a few hundred succeeds
}

void print_ranges(Random& random, long long size, long long widest) {
    print_line(size);
    print_line(random.integers(size, 1, widest));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", [](Random& random, long long size) { print_ranges(random, size, size); }},
         {"wide", [](Random& random, long long size) { print_ranges(random, size, 100); }},
         {"tie", [](Random& random, long long size) { near_tie(random, size, 0); }},
         {"above-tie", [](Random& random, long long size) { near_tie(random, size, 1); }},
         {"below-tie", [](Random& random, long long size) { near_tie(random, size, -1); }}});
}
