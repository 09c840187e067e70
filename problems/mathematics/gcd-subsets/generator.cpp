// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

void up_to_n(Random& random, long long n, SequenceMaker make) {
    print_line(n);
    print_line(make(random, n, 1, n));
}

// Products of small primes, which share many divisors.
Integers composite(Random& random, long long count, long long, long long high) {
    const Integers primes{2, 2, 2, 3, 3, 5, 7, 11, 13};
    Integers values(count, 1);
    for (long long& value : values) {
        for (int attempt = 0; attempt < 12; ++attempt) {
            const long long larger = value * random.pick(primes);
            if (larger <= high) value = larger;
        }
    }
    return values;
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, up_to_n,
                              Shape{"composite", with_maker(up_to_n, composite)});
}
