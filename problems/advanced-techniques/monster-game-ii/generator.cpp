// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000;

auto independent(SequenceMaker make) {
    return [make](Random& random, long long n) {
        print_line(n, random.pick(make(random, n, 1, kHighest)));
        print_line(make(random, n, 1, kHighest));
        print_line(make(random, n, 1, kHighest));
    };
}

// Among independent values some weak monster gives a low skill factor, and settles the game. Here
// strength times skill factor is about 10^6, up to a random factor of 1 to `noise`.
auto weak_teach_little(long long noise) {
    return [noise](Random& random, long long n) {
        Integers strengths, skills;
        for (long long i = 0; i < n; ++i) {
            const long long s = i == n - 1 ? kHighest : random.any_magnitude(1, kHighest);
            strengths.push_back(s);
            skills.push_back(std::min(kHighest, random.integer(kHighest, noise * kHighest) / s));
        }
        print_line(n, kHighest);
        print_line(strengths);
        print_line(skills);
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", independent(random_values)},
                     {"ties", independent(dense_values)},
                     {"extreme", independent(extreme_values)},
                     {"trade-off", weak_teach_little(4)},
                     {"hyperbola", weak_teach_little(1)}});
}
