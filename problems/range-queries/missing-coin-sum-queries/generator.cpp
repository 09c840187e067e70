// Generator: SIZE bounds n and q.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

// Every number of bits is about as likely, so that a long range can use all its coins.
Integers magnitudes(Random& random, long long count, long long low, long long high) {
    Integers coins(count);
    for (long long& coin : coins) coin = random.any_magnitude(low, count > 100 ? high : 4 * count);
    return coins;
}

// Runs in which each coin is the largest usable one, or one more or less than that.
Integers tight(Random& random, long long count, long long low, long long high) {
    Integers coins(count);
    long long missing = 1;
    for (long long& coin : coins) {
        coin = std::clamp(missing + (random.one_in(4) ? random.integer(-1, 1) : 0), low, high);
        missing = missing > high ? 1 : missing + coin;
    }
    if (random.one_in(2)) std::reverse(coins.begin(), coins.end());
    return coins;
}

int main(int argc, char** argv) {
    const QueryLayout layout{1, 1'000'000'000, {"a b"}};
    return generate_array_queries(argc, argv, layout,
                                  query_shape("magnitudes", layout, {magnitudes, mixed_range}),
                                  query_shape("tight", layout, {tight, mixed_range}));
}
