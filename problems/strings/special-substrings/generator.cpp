// Generator: SIZE is the length of the string.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

// Shuffled blocks that hold each letter equally often, so that many substrings are special.
std::string balanced(Random& random, long long size, long long kinds) {
    const std::string letters = some_letters(random, kinds);
    std::string word;
    while (std::ssize(word) < size) {
        std::string block = random.one_in(2) ? letters : letters + letters;
        random.shuffle(block);
        word += block;
    }
    return word.substr(0, size);
}

std::string blocks(Random& random, long long size) {
    return balanced(random, size, random.integer(3, 5));
}

std::string alphabets(Random& random, long long size) { return balanced(random, size, 26); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(random_word)},
                     {"binary", line_of(binary_word)},
                     {"one-letter", line_of(one_letter_word)},
                     {"thue-morse", line_of(thue_morse_word)},
                     {"blocks", line_of(blocks)},
                     {"alphabets", line_of(alphabets)}});
}
