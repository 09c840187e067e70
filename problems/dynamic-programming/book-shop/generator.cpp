// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kBudget = 100'000;

// A long list gets the largest budget, and a short one a share of its total price.
void print_case(Random& random, const Integers& prices, const Integers& pages) {
    const long long total = std::accumulate(prices.begin(), prices.end(), 0LL);
    print_line(prices.size(), prices.size() > 100 ? kBudget : random.integer(1, total));
    print_line(prices);
    print_line(pages);
}

void unrelated(Random& random, long long n, SequenceMaker make) {
    const Integers prices = make(random, n, 1, 1000);
    print_case(random, prices, make(random, n, 1, 1000));
}

// Pages follow the price closely, so what counts is to use up the budget.
void similar(Random& random, long long n) {
    const Integers prices = random.integers(n, 1, 900);
    Integers pages = prices;
    for (long long& count : pages) count += random.integer(90, 100);
    print_case(random, prices, pages);
}

// The budget buys every book: the largest answer, and the most work for the table.
void cheap(Random& random, long long n) {
    const Integers prices = low_values(random, n, 1, 1000);
    print_case(random, prices, high_values(random, n, 1, 1000));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, unrelated, Shape{"similar", similar},
                              Shape{"cheap", cheap});
}
