// Generator: SIZE is the length of the string.
#include "toolkit.hpp"
#include "grids.hpp"
#include "letter_lines.hpp"

using namespace toolkit;

std::string in_pairs(Random& random, long long size, std::string_view alphabet) {
    const std::string half = random.word(size / 2, alphabet);
    return half + half + random.word(size % 2, alphabet);
}

std::string any_letters(Random& random, long long size) {
    return random.word(size, letters_from(random, kUppercase, std::min(size / 2 + 1, 26LL)));
}

std::string solvable(Random& random, long long size) { return in_pairs(random, size, kUppercase); }

// The letter in the middle is likely to have pairs too.
std::string few_letters(Random& random, long long size) {
    return in_pairs(random, size, letters_from(random, kUppercase, 2));
}

// One letter of a pair is changed, which mostly leaves two or three odd counts.
std::string near_miss(Random& random, long long size) {
    std::string text = solvable(random, size);
    text[0] = text[0] == 'Z' ? 'A' : 'Z';
    return text;
}

std::string one_letter(Random& random, long long size) {
    return std::string(size, random.pick(kUppercase));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", shuffled_line(any_letters)},
                     {"solvable", shuffled_line(solvable)},
                     {"few-letters", shuffled_line(few_letters)},
                     {"near-miss", shuffled_line(near_miss)},
                     {"equal", shuffled_line(one_letter)}});
}
