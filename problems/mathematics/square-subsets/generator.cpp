// Generator: SIZE is n.
#include "toolkit.hpp"
#include "divisor_values.hpp"

using namespace toolkit;

// Multiples of a few primes on both sides of the square root of the limit.
Integers shared_primes(Random& random, long long count, long long, long long high) {
    const Integers primes = {1, 61, 67, 71, 73, 499, 2477};
    Integers values(count);
    for (long long& value : values) {
        value = random.pick(primes);
        value *= random.integer(1, std::min(count, high / value));
    }
    return values;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 5000);
    return generate_divisor_values(argc, argv, write,
                                   Shape{"shared-primes", with_maker(write, shared_primes)});
}
