// Generator: SIZE is the length. Long repeats slow comparisons down and deepen the recursion.
#include "toolkit.hpp"
#include "periodic_words.hpp"
#include "polynomial_hashes.hpp"
#include "words.hpp"

using namespace toolkit;

// Low and high letters in turn: every second suffix is LMS, with few different LMS substrings.
std::string zigzag(Random& random, long long length) {
    std::string word;
    for (long long i = 0; i < length; ++i) word += random.word(1, i % 2 == 0 ? "yz" : "ab");
    return word;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", line_of(random_word)},
                     {"binary", line_of(binary_word)},
                     {"one-letter", line_of(one_letter_word)},
                     {"periodic", line_of(flawed_periodic_word)},
                     {"fibonacci", line_of(fibonacci_word)},
                     {"ruler", line_of(ruler_word)},
                     {"zigzag", line_of(zigzag)},
                     {"last-differs", line_of(last_differs_word)},
                     {"thue-morse", line_of(thue_morse_word)},
                     {"colliding", line_of(colliding_copies_word)}});
}
