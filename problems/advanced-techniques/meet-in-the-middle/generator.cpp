// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// The target is the sum of a random subset, as far as the limit allows.
void reachable_target(Random& random, long long size, SequenceMaker make) {
    const long long highest = size > 20 ? kHighest / size * 2 : kHighest;
    const Integers values = make(random, size, 1, highest);
    long long x = 0;
    for (const long long value : values) {
        if (random.one_in(2) && x + value <= kHighest) x += value;
    }
    print_line(size, std::max(x, 1LL));
    print_line(values);
}

// libstdc++ has 20753 buckets while it holds 10274 to 20753 keys. Each half has that many sums at
// the full size, and all are multiples of 20753.
void colliding(Random& random, long long size) {
    constexpr long long kBuckets = 20753, kHalfTotal = 20000;
    Integers values = random.partition(kHalfTotal, (size + 1) / 2);
    for (const long long part : random.partition(kHalfTotal, (size + 1) / 2))
        values.push_back(part);
    values.resize(size);
    for (long long& value : values) value *= kBuckets;
    print_line(size, kHalfTotal * kBuckets);
    print_line(values);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, reachable_target, Shape{"colliding", colliding});
}
