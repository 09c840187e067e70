// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(const Integers& hotels, const Integers& groups) {
    print_line(hotels.size(), groups.size());
    print_line(hotels);
    print_line(groups);
}

void alike(Random& random, long long size, SequenceMaker make) {
    const Integers hotels = make(random, count_near(random, size), 1, kHighest);
    print_case(hotels, make(random, count_near(random, size), 1, kHighest));
}

// Several groups share each hotel, and often fill it exactly.
void small_groups(Random& random, long long size) {
    const Integers hotels = random.integers(size, 1, 6);
    print_case(hotels, random.integers(size, 1, 3));
}

// Only the last hotel has room: the longest walk.
void last_hotel(Random& random, long long size) {
    Integers hotels = random.integers(size, 1, 4);
    hotels.back() = kHighest;
    print_case(hotels, random.integers(size, 5, 10'000));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, alike, Shape{"small-groups", small_groups},
                              Shape{"last-hotel", last_hotel});
}
