// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

void at_least_two(Random& random, long long size, SequenceMaker make) {
    counted_sequence(1, 1'000'000'000)(random, std::max(size, 2LL), make);
}

// The gaps grow slowly from the middle outwards, so that new pairs keep changing the old ones.
Integers valley(Random& random, long long count, long long low, long long) {
    Integers values(count, low);
    for (long long i = 1; i < count; ++i) {
        const long long distance = std::abs(i - count / 2);
        values[i] = values[i - 1] + 4000 + std::min(distance, 500LL);
    }
    random.shuffle(values);
    return values;
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, at_least_two,
                              Shape{"valley", with_maker(at_least_two, valley)});
}
