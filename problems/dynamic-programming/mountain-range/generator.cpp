// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// 6 4 2 1 3 5: one trip visits every mountain, and turns round on each.
Integers valley(Random& random, long long count, long long low, long long high) {
    Integers heights = organ_pipe_values(random, count, low, high);
    const long long top = *std::max_element(heights.begin(), heights.end());
    for (long long& height : heights) height = low + top - height;
    return heights;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write, Shape{"valley", with_maker(write, valley)});
}
