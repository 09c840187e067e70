// Generator: SIZE is n, or 2 if that is more.
#include "toolkit.hpp"
#include "divisor_values.hpp"

using namespace toolkit;

void write_array(Random& random, long long size, SequenceMaker make) {
    counted_sequence(1, 1'000'000)(random, std::max(size, 2LL), make);
}

// Primes and ones, but for the first and the last value, which are multiples of one even number.
Integers one_pair(Random& random, long long count, long long low, long long high) {
    Integers values = coprime_values(random, count, low, high);
    const long long divisor = 2 * random.integer(1, 1000);
    const Integers times = random.distinct(2, 1, high / divisor);
    values.front() = times[0] * divisor;
    values.back() = times[1] * divisor;
    return values;
}

int main(int argc, char** argv) {
    return generate_divisor_values(argc, argv, write_array,
                                   Shape{"one-pair", with_maker(write_array, one_pair)});
}
