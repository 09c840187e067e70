// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

template <SequenceMaker make>
void permutation(Random& random, long long size) {
    counted_sequence(1, size)(random, size, make);
}

// Sorted, and then a few elements are moved: many cycles and a long increasing subsequence.
Integers few_moves(Random& random, long long count, long long low, long long high) {
    Integers values = sorted_values(random, count, low, high);
    for (int moved = 0; moved < 4; ++moved) {
        const auto [first, last] = random.range(count);
        const long long middle = random.one_in(2) ? first + 1 : last - 1;
        std::rotate(values.begin() + first, values.begin() + middle, values.begin() + last);
    }
    return values;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", permutation<distinct_values>},
                     {"sorted", permutation<sorted_values>},
                     {"reversed", permutation<reversed_values>},
                     {"organ-pipe", permutation<organ_pipe_values>},
                     {"few-moves", permutation<few_moves>}});
}
