// Generator: SIZE bounds the number of players, which is at least 2, and its square the ratings,
// or in the shape "high" their distance from the limit.
#include "toolkit.hpp"
#include "brackets.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// Draws different ratings, which arrange then puts in order.
Shape draw(std::string_view name, void (*arrange)(Random&, Integers&)) {
    return {name, [arrange](Random& random, long long size) {
                const int rounds = rounds_within(size);
                const long long highest = std::clamp(size * size, 2LL, kHighest);
                Integers ratings = random.distinct(1LL << rounds, 1, highest);
                arrange(random, ratings);
                print_line(rounds);
                print_line(ratings);
            }};
}

void as_drawn(Random&, Integers&) {}

// The runner-up stands right beside the middle.
void sorted(Random& random, Integers& ratings) {
    std::ranges::sort(ratings);
    if (random.one_in(2)) std::ranges::reverse(ratings);
}

// One half has all the strong players, so the runner-up is as weak as can be.
void lopsided(Random& random, Integers& ratings) {
    sorted(random, ratings);
    const long long half = std::ssize(ratings) / 2;
    const Integers in_order = ratings;
    for (const long long start : {0LL, half}) {
        const Integers places = random.permutation(half, start);
        for (long long i = 0; i < half; ++i) ratings[start + i] = in_order[places[i]];
    }
}

// So close to the limit that a float cannot tell them apart.
void high(Random&, Integers& ratings) {
    for (long long& rating : ratings) rating = kHighest + 1 - rating;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {draw("random", as_drawn), draw("lopsided", lopsided), draw("sorted", sorted),
                     draw("high", high)});
}
