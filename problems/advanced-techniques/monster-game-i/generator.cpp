// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000;

// The largest of the n + 1 skill factors becomes x.
void print_sorted(Integers strengths, Integers skills) {
    std::sort(strengths.begin(), strengths.end());
    std::sort(skills.rbegin(), skills.rend());
    print_line(strengths.size(), skills[0]);
    print_line(strengths);
    print_line(Integers(skills.begin() + 1, skills.end()));
}

auto drawn_by(SequenceMaker make) {
    return [make](Random& random, long long n) {
        const Integers strengths = make(random, n, 1, kHighest);
        print_sorted(strengths, make(random, n + 1, 1, kHighest));
    };
}

// Both lists grow by factors, so that many kills pay.
Integers magnitudes(Random& random, long long count, long long low, long long high) {
    Integers values(count);
    for (long long& value : values) value = random.any_magnitude(low, high);
    return values;
}

// The skill factors flatten out as the strengths rise, which keeps many lines on the envelope.
void convex(Random& random, long long n) {
    Integers strengths, skills = {kHighest};
    for (long long i = 1; i <= n; ++i) {
        const long long s =
            std::min(kHighest, i + random.integer(0, kHighest * i / n * i / n) / 64);
        strengths.push_back(i == n ? kHighest : s);
        skills.push_back(kHighest / (i + 1) + 1);
    }
    print_sorted(strengths, skills);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", drawn_by(random_values)},
                     {"ties", drawn_by(dense_values)},
                     {"magnitudes", drawn_by(magnitudes)},
                     {"convex", convex},
                     {"extreme", drawn_by(extreme_values)}});
}
