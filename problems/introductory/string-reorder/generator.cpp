// Generator: SIZE is the length of the string.
#include "toolkit.hpp"
#include "grids.hpp"
#include "letter_lines.hpp"

using namespace toolkit;

std::string any_letters(Random& random, long long size) { return random.word(size, kUppercase); }

std::string few_letters(Random& random, long long size) {
    return random.word(size, letters_from(random, kUppercase, 3));
}

// One letter has exactly this many copies, and three others share the rest.
std::string with_copies(Random& random, long long size, long long copies) {
    const std::string letters = letters_from(random, kUppercase, 4);
    return std::string(copies, letters[0]) + random.word(size - copies, letters.substr(1));
}

std::string just_fits(Random& random, long long size) {
    return with_copies(random, size, (size + 1) / 2);
}

std::string too_many(Random& random, long long size) {
    return with_copies(random, size, std::min(size, (size + 1) / 2 + 1));
}

// Z is put off for as long as possible, and then has to take every second place.
std::string heavy_last(Random& random, long long size) {
    const long long copies = size * 2 / 5;
    return std::string(copies, 'Z') + random.word(size - copies, kUppercase.substr(0, 25));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", shuffled_line(any_letters)},
                     {"few-letters", shuffled_line(few_letters)},
                     {"just-fits", shuffled_line(just_fits)},
                     {"too-many", shuffled_line(too_many)},
                     {"heavy-last", shuffled_line(heavy_last)}});
}
