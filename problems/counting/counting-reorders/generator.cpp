// Generator: SIZE is n.
#include "toolkit.hpp"
#include "letter_lines.hpp"
#include "words.hpp"

using namespace toolkit;

std::string few_letters(Random& random, long long n) {
    return random.word(n, some_letters(random, n < 20 ? 3 : 6));
}

// One letter takes every second place, which is as much as it may have.
template <int others>
std::string half(Random& random, long long n) {
    const std::string letters = some_letters(random, others + 1);
    return std::string((n + 1) / 2, letters[0]) + random.word(n / 2, letters.substr(1));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(random_word)},
                     {"few-letters", line_of(few_letters)},
                     {"half", shuffled_line(half<3>)},
                     {"two-halves", shuffled_line(half<1>)}});
}
