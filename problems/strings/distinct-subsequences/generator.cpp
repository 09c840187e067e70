// Generator: SIZE is n.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

// The alphabet over and over: each letter repeats as late as it can.
std::string alphabets(Random& random, long long length) {
    std::string word = some_letters(random, 26);
    while (std::ssize(word) < length) word += word[word.size() - 26];
    return word.substr(0, length);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(random_word)},
                     {"binary", line_of(binary_word)},
                     {"equal", line_of(one_letter_word)},
                     {"ruler", line_of(ruler_word)},
                     {"alphabets", line_of(alphabets)}});
}
