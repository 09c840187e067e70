// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(long long k, const Integers& wishes, const Integers& sizes) {
    print_line(wishes.size(), sizes.size(), k);
    print_line(wishes);
    print_line(sizes);
}

// The tolerance is about the distance between neighbouring wishes.
void close_call(Random& random, long long size, SequenceMaker make) {
    const Integers wishes = make(random, count_for(random, size), 1, kHighest);
    const Integers sizes = make(random, count_for(random, size), 1, kHighest);
    const long long gap = std::ranges::max(wishes) / std::ssize(wishes);
    print_case(random.integer(0, std::min(kHighest, 2 * gap)), wishes, sizes);
}

// Each apartment is exactly k or k + 1 away from some wish.
void borderline(Random& random, long long size) {
    const long long k = random.integer(0, std::min(size, 1000LL));
    const Integers wishes = random_values(random, size, 1, kHighest);
    Integers sizes = wishes;
    for (long long& value : sizes)
        value = std::clamp(value + random.pick(Integers{-k - 1, -k, k, k + 1}), 1LL, kHighest);
    random.shuffle(sizes);
    print_case(k, wishes, sizes);
}

void anything_fits(Random& random, long long size) {
    const Integers wishes = extreme_values(random, count_for(random, size), 1, kHighest);
    print_case(kHighest, wishes, extreme_values(random, count_for(random, size), 1, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, close_call, Shape{"borderline", borderline},
                              Shape{"anything-fits", anything_fits});
}
