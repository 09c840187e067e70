// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(Random& random, long long jobs, const Integers& x, const Integers& y) {
    const long long a = random.integer(0, jobs);
    print_line(a, jobs - a, x.size());
    for (std::size_t i = 0; i < x.size(); ++i) print_line(x[i], y[i]);
}

void unrelated(Random& random, long long n, SequenceMaker make) {
    const Integers x = make(random, n, 1, kHighest);
    const Integers y = make(random, n, 1, kHighest);
    print_case(random, random.integer(n / 4, n), x, y);
}

// Both jobs want the same people.
void all_rounders(Random& random, long long n) {
    const Integers x = random_values(random, n, 1, kHighest);
    Integers y = x;
    for (long long& skill : y) skill = std::clamp(skill + random.integer(-n, n), 1LL, kHighest);
    print_case(random, (n + 1) / 2, x, y);
}

void all_hired(Random& random, long long n) {
    const Integers x = random.integers(n, 1, kHighest);
    print_case(random, n, x, random.integers(n, 1, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, unrelated, Shape{"all-rounders", all_rounders},
                              Shape{"all-hired", all_hired});
}
