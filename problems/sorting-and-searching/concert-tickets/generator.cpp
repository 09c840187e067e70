// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(const Integers& prices, const Integers& amounts) {
    print_line(prices.size(), amounts.size());
    print_line(prices);
    print_line(amounts);
}

// Each amount is within one of some price.
void near_prices(Random& random, long long size, SequenceMaker make) {
    const Integers prices = make(random, count_for(random, size), 1, kHighest);
    Integers amounts = random.integers(count_for(random, size), -1, 1);
    for (long long& amount : amounts)
        amount = std::clamp(amount + random.pick(prices), 1LL, kHighest);
    print_case(prices, amounts);
}

// The worst case for erasing from a sorted vector.
void cheapest_first(Random& random, long long size) {
    const Integers prices = sorted_values(random, size, 1, kHighest);
    print_case(prices, prices);
}

// The worst case for stepping over the sold tickets.
void rich(Random& random, long long size) {
    const Integers prices = random_values(random, count_for(random, size), 1, kHighest);
    print_case(prices, Integers(size, kHighest));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, near_prices, Shape{"cheapest-first", cheapest_first},
                              Shape{"rich", rich});
}
