// Generator: SIZE bounds m, and n too unless a shape needs two people.
#include "toolkit.hpp"
#include "graphs.hpp"
#include "relabelling.hpp"

using namespace toolkit;

// A wish is x or -x, and a person is an edge between two wishes. Every topping gets its sign turned
// at random. The first `kept` toppings keep their numbers, and the others are renamed.
void print_case(Random& random, long long m, Edges people, long long kept = 0) {
    Integers name = random.permutation(m - kept, kept + 1);
    name.insert(name.begin(), kept, 0);
    std::iota(name.begin(), name.begin() + kept, 1);
    const Integers turned = random.integers(m, 0, 1);
    const auto text = [&](long long wish) {
        const long long x = std::abs(wish) - 1;
        return ((wish > 0) == (turned[x] == 0) ? "+ " : "- ") + std::to_string(name[x]);
    };
    flip_at_random(random, people);
    random.shuffle(people);
    print_line(people.size(), m);
    for (const Edge& person : people) print_line(text(person.from), text(person.to));
}

// If `planted`, the first wishes can all be granted together.
template <bool planted>
void random_wishes(Random& random, long long size) {
    const long long m = random.integer(size / 4 + 1, size / 2 + 1);
    Edges people = random_edges(random, m, size);
    for (Edge& person : people) {
        person.from = planted || random.one_in(2) ? person.from + 1 : -person.from - 1;
        person.to = random.one_in(2) ? person.to + 1 : -person.to - 1;
    }
    print_case(random, m, people);
}

// Each topping from first to last calls for the next.
Edges chain(long long first, long long last) {
    Edges people;
    for (long long x = first; x < last; ++x) people.push_back({-x, x + 1});
    return people;
}

// Only one pizza is right.
void forced(Random& random, long long size) {
    Edges people = chain(1, size);
    people.push_back({1, 1});
    print_case(random, size, people);
}

// No pizza is right, but leaving out any one person would allow one.
void contradiction(Random& random, long long size) {
    const long long m = std::max(1LL, size - 1);
    Edges people = chain(1, m);
    people.push_back({1, 1});
    people.push_back({-m, -m});
    print_case(random, m, people);
}

// One value of each early topping leads into the same long chain, which ends in a conflict.
void long_dead_end(Random& random, long long size) {
    const long long early = size / 2;
    Edges people = chain(early + 1, size);
    people.push_back({-size, -size});
    for (long long x = 1; x <= early; ++x) people.push_back({-x, early + 1});
    print_case(random, size, people, early);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", random_wishes<false>},
                     {"planted", random_wishes<true>},
                     {"forced", forced},
                     {"contradiction", contradiction},
                     {"long-dead-end", long_dead_end}});
}
