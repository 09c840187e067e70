// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// One book takes as long as all the others together, give or take two minutes.
Integers about_half(Random& random, long long count, long long low, long long high) {
    Integers times = random_values(random, count - 1, low, high / count);
    const long long rest = std::accumulate(times.begin(), times.end(), 0LL);
    times.push_back(std::clamp(rest + random.integer(-2, 2), low, high));
    random.shuffle(times);
    return times;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write,
                              Shape{"about-half", with_maker(write, about_half)});
}
