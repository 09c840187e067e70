// Generator: SIZE bounds the number of lines and k, which stops growing at 13.
#include "toolkit.hpp"
#include "rings.hpp"

using namespace toolkit;

constexpr long long kMostGood = 13;

void any_questions(Random& random, long long size) {
    const long long lines = random.integer(1, std::min(size, 20LL));
    print_until_zero(random.integers(lines, 1, std::min(size, kMostGood)));
}

// The two longest searches, over and over.
void repeated(Random& random, long long size) {
    const long long largest = std::min(size, kMostGood);
    print_until_zero(random.integers(size, std::max(largest - 1, 1LL), largest));
}

// Every k in turn, so that remembering only the last answers saves nothing.
void rotating(Random&, long long size) {
    Integers questions;
    for (long long i = 0; i < size; ++i) questions.push_back(1 + i % kMostGood);
    print_until_zero(questions);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_questions}, {"repeated", repeated}, {"rotating", rotating}});
}
