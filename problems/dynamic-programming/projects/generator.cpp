// Generator: SIZE is n.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "intervals.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// Each interval ends the day after its project does.
void print_case(Random& random, const Intervals& spans) {
    const SequenceMaker make =
        spans.size() <= 100 && random.one_in(3) ? high_values : random_values;
    const Integers rewards = make(random, std::ssize(spans), 1, kHighest);
    print_line(spans.size());
    for (std::size_t i = 0; i < spans.size(); ++i) {
        print_line(spans[i].first, spans[i].second - 1, rewards[i]);
    }
}

void any_projects(Random& random, long long n, IntervalMaker make) {
    print_case(random, make(random, n, 1, kHighest + 1));
}

// One-day projects on days that share a bucket, against ranking the days with a hash table.
void colliding(Random& random, long long n) {
    Intervals spans;
    for (const long long day : colliding_keys<HashTable::gcc_9>(random, n, 1, kHighest)) {
        spans.emplace_back(day, day + 1);
    }
    print_case(random, spans);
}

int main(int argc, char** argv) {
    return generate_intervals(argc, argv, any_projects, Shape{"colliding", colliding});
}
