// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"

using namespace toolkit;

void print_without(Integers deck, long long lost) {
    print_line(deck.size());
    std::erase(deck, lost);
    print_line(deck);
}

Integers shuffled_deck(Random& random, long long size) {
    return random.permutation(std::max(size, 2LL), 1);
}

void any_lost(Random& random, long long size) {
    const Integers deck = shuffled_deck(random, size);
    print_without(deck, random.pick(deck));
}

void first_lost(Random& random, long long size) { print_without(shuffled_deck(random, size), 1); }

void last_lost(Random& random, long long size) {
    const Integers deck = shuffled_deck(random, size);
    print_without(deck, std::ssize(deck));
}

void sorted_deck(Random& random, long long size) {
    Integers deck(std::max(size, 2LL));
    std::iota(deck.begin(), deck.end(), 1);
    print_without(deck, random.pick(deck));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_lost},
                     {"first", first_lost},
                     {"last", last_lost},
                     {"sorted", sorted_deck}});
}
