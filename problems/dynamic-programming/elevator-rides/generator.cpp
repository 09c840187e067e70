// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(Random& random, long long x, Integers weights) {
    random.shuffle(weights);
    print_line(weights.size(), x);
    print_line(weights);
}

long long draw_limit(Random& random, long long n) {
    return n > 10 || random.one_in(3) ? kHighest : random.integer(10, 30);
}

void any_weights(Random& random, long long n) {
    const long long x = draw_limit(random, n);
    print_case(random, x, random.integers(n, 1, x));
}

void extreme(Random& random, long long n) {
    print_case(random, kHighest, extreme_values(random, n, 1, kHighest));
}

// Rides that are filled to the brim, mostly by four people, which greedy rules seldom find.
// With less room, the same people need more rides.
Shape planted(std::string_view name, long long less_room) {
    return {name, [less_room](Random& random, long long n) {
                const long long x = draw_limit(random, n);
                Integers weights;
                while (std::ssize(weights) < n) {
                    const long long people = std::min<long long>(4, n - std::ssize(weights));
                    for (const long long weight : random.partition(x, people)) {
                        weights.push_back(std::min(weight, x - less_room));
                    }
                }
                print_case(random, x - less_room, weights);
            }};
}

// Two always fit and four never do, so the total weight says little.
void thirds(Random& random, long long n) {
    const long long x = draw_limit(random, n);
    print_case(random, x, random.integers(n, x / 4 + 1, x / 2));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_weights},
                     {"extreme", extreme},
                     planted("full-rides", 0),
                     planted("just-over", 1),
                     {"thirds", thirds}});
}
