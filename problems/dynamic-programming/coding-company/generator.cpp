// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// The largest penalty pairs the lower half of the skills with the upper half.
long long largest_penalty(Integers skills) {
    std::sort(skills.begin(), skills.end());
    long long penalty = 0;
    for (std::size_t i = 0; i < skills.size() / 2; ++i) penalty += skills.rbegin()[i] - skills[i];
    return penalty;
}

// The bound lets some divisions pass and not others, unless all the skills are equal.
void binding(Random& random, long long n, SequenceMaker make) {
    const Integers skills = make(random, n, 0, 100);
    const long long most = largest_penalty(skills);
    print_line(n, random.integer(most / 3, most));
    print_line(skills);
}

// The largest table.
void loose(Random& random, long long n) {
    print_line(n, 5000);
    print_line(random.integers(n, 0, 100));
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, binding, Shape{"loose", loose});
}
