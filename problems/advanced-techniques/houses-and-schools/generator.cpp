// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kMostChildren = 1'000'000'000;

// A large input has a school in every second or third house, where the table is largest.
void many_schools(Random& random, long long n, SequenceMaker make) {
    print_line(n, n > 1000 ? random.integer(2 * n / 5, n / 2) : random.integer(1, n));
    print_line(make(random, n, 1, kMostChildren));
}

// A few crowded houses pull the schools away from even spacing.
void few_schools(Random& random, long long n) {
    Integers children(n);
    for (long long& count : children) count = random.any_magnitude(1, kMostChildren);
    print_line(n, std::min(n, random.integer(3, n / 100 + 6)));
    print_line(children);
}

// Nearly the largest answer.
void one_school(Random& random, long long n) {
    print_line(n, 1);
    print_line(high_values(random, n, 1, kMostChildren));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, many_schools, Shape{"few-schools", few_schools},
                              Shape{"one-school", one_school});
}
