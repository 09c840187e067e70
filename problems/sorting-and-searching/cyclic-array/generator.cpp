// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(long long k, const Integers& values) {
    print_line(values.size(), k);
    print_line(values);
}

// k is about the sum of a few values.
void few_an_arc(Random& random, long long size, SequenceMaker make) {
    const Integers values = make(random, size, 1, kHighest);
    const long long largest = *std::max_element(values.begin(), values.end());
    print_case(random.integer(largest, largest * (2 + std::min(size / 4, 20LL))), values);
}

// Arcs that each add up to exactly k, turned round the circle: only their own cuts are best.
void exact(Random& random, long long size, long long longest) {
    const long long k = size > 100 ? kHighest : 3 * longest;
    Integers values;
    for (long long left = size; left > 0; left = size - std::ssize(values)) {
        const Integers arc = random.partition(k, std::min(left, random.integer(1, longest)));
        values.insert(values.end(), arc.begin(), arc.end());
    }
    std::rotate(values.begin(), values.begin() + random.integer(0, size - 1), values.end());
    print_case(k, values);
}

void all_fits(Random& random, long long size) {
    print_case(kHighest * kHighest, high_values(random, size, 1, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(
        argc, argv, few_an_arc, Shape{"all-fits", all_fits},
        Shape{"exact", [](Random& random, long long size) { exact(random, size, 4); }},
        Shape{"long-exact",
              [](Random& random, long long size) { exact(random, size, size / 2 + 1); }});
}
