// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// No coin leaves a gap, and half of them only just avoid one.
Integers gapless(Random& random, long long count, long long low, long long high) {
    Integers coins(count);
    long long reach = 0;
    for (long long& coin : coins) {
        const long long largest = std::min(high, reach + 1);
        coin = random.one_in(2) ? largest : random.integer(low, largest);
        reach += coin;
    }
    random.shuffle(coins);
    return coins;
}

// A few gapless coins, and then the smallest coin that leaves a gap.
Integers one_gap(Random& random, long long count, long long low, long long high) {
    const long long most = std::min(count - 1, 29LL);
    Integers coins = gapless(random, random.integer(most / 2, most), low, high);
    const long long too_large = std::accumulate(coins.begin(), coins.end(), 2LL);
    coins.push_back(too_large);
    while (std::ssize(coins) < count) coins.push_back(random.any_magnitude(too_large, high));
    random.shuffle(coins);
    return coins;
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(1, 1'000'000'000);
    return generate_sequences(argc, argv, write, Shape{"gapless", with_maker(write, gapless)},
                              Shape{"one-gap", with_maker(write, one_gap)});
}
