// Generator: SIZE is n, but at least 3.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

void write_sums(Random& random, long long size, SequenceMaker make) {
    const Integers list = make(random, std::max(size, 3LL), 1, 1'000'000'000);
    Integers sums;
    for (std::size_t i = 0; i < list.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) sums.push_back(list[i] + list[j]);
    }
    random.shuffle(sums);
    print_line(list.size());
    print_line(sums);
}

// All the sums with the least element come first, so only the last guess is right.
Integers low_outlier(Random& random, long long count, long long low, long long high) {
    Integers list = random.integers(count, high / 2 + 1, high);
    list[0] = low;
    return list;
}

// The same for whoever starts from the largest sums.
Integers high_outlier(Random& random, long long count, long long low, long long high) {
    Integers list = low_outlier(random, count, low, high);
    for (long long& element : list) element = low + high - element;
    return list;
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, write_sums,
                              Shape{"low-outlier", with_maker(write_sums, low_outlier)},
                              Shape{"high-outlier", with_maker(write_sums, high_outlier)});
}
