// Generator: SIZE is t, and bounds n. Above 100, every n is 100.
#include "toolkit.hpp"

using namespace toolkit;

Integers any_score(Random& random, long long n) { return random.integers(2, 0, n); }

Integers possible_score(Random& random, long long n) {
    if (n == 1) return {0, 0};
    return random.partition(random.integer(2, n), 2);
}

// One player has next to no points, or the points add up to about n.
Integers border_score(Random& random, long long n) {
    const long long a = random.integer(0, random.one_in(2) ? 1 : n);
    const long long rest = std::clamp(n - a + random.integer(-1, 1), 0LL, n);
    Integers score{a, random.pick(Integers{0, 1, rest, rest})};
    random.shuffle(score);
    return score;
}

auto games_of(Integers (*score)(Random&, long long n)) {
    return [score](Random& random, long long size) {
        print_line(size);
        for (long long i = 0; i < size; ++i) {
            const long long n = size > 100 ? 100 : random.integer(1, size);
            print_line(n, score(random, n));
        }
    };
}

// All scores for each n up to SIZE. Those up to n = 12 fit into one input.
void every_score(Random&, long long size) {
    std::vector<Integers> games;
    for (long long n = 1; n <= std::min(size, 12LL); ++n) {
        for (long long a = 0; a <= n; ++a) {
            for (long long b = 0; b <= n; ++b) games.push_back({n, a, b});
        }
    }
    print_line(games.size());
    for (const Integers& game : games) print_line(game);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", games_of(any_score)},
                     {"possible", games_of(possible_score)},
                     {"borders", games_of(border_score)},
                     {"every-score", every_score}});
}
