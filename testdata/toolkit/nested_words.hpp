// Words full of borders or of palindromes, and whole generators for problems whose input is one
// such word. SIZE is its length. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "false_matches.hpp"
#include "periodic_words.hpp"
#include "words.hpp"

namespace toolkit {

// A block repeated and cut short, where the part that is left over is such a word again. So it has
// periods that are no multiples of each other.
inline std::string nested_borders(Random& random, long long length, std::string_view letters) {
    if (length <= 2) return random.word(length, letters);
    const long long period = random.integer(length / 4 + 1, 2 * length / 3);
    std::string word = nested_borders(random, length % period, letters);
    word += nested_borders(random, period - length % period, letters);
    while (std::ssize(word) < length) word += word[word.size() - period];
    return word;
}

inline std::string nested_borders_word(Random& random, long long length) {
    return nested_borders(random, length, some_letters(random, 2));
}

// Grows by mirror images of its own suffixes, so that palindromes of both parities nest and
// overlap.
inline std::string nested_palindromes_word(Random& random, long long length) {
    const std::string letters = some_letters(random, 3);
    std::string word = random.word(1, letters);
    while (std::ssize(word) < length) {
        const long long radius = random.any_magnitude(1, std::ssize(word));
        const std::string image = mirrored(word.substr(word.size() - radius));
        if (random.one_in(2)) word += random.pick(letters);
        word += image;
    }
    return word.substr(0, length);
}

// One palindrome of random letters.
inline std::string palindrome_word(Random& random, long long length) {
    return between_mirrors(random, random_word(random, length % 2), length);
}

inline int generate_border_words(int argc, char** argv) {
    return generate(argc, argv,
                    {{"nested", line_of(nested_borders_word)},
                     {"random", line_of(random_word)},
                     {"binary", line_of(binary_word)},
                     {"equal", line_of(one_letter_word)},
                     {"periodic", line_of(periodic_word)},
                     {"broken-period", line_of(broken_period_word)},
                     {"middle-differs", line_of(middle_differs_word)},
                     {"fibonacci", line_of(fibonacci_word)},
                     {"wrapping", line_of(wrapping_border_word)},
                     {"colliding", line_of(colliding_border_word)}});
}

// Any further shapes follow the common ones.
template <class... Shapes>
int generate_palindrome_words(int argc, char** argv, const Shapes&... more) {
    return generate(argc, argv,
                    {{"nested", line_of(nested_palindromes_word)},
                     {"random", line_of(random_word)},
                     {"binary", line_of(binary_word)},
                     {"equal", line_of(one_letter_word)},
                     {"palindrome", line_of(palindrome_word)},
                     {"periodic", line_of(flawed_periodic_word)},
                     {"fibonacci", line_of(fibonacci_word)},
                     {"wrapping", line_of(wrapping_palindrome_word)},
                     {"colliding", line_of(colliding_palindromes_word)},
                     more...});
}

}  // namespace toolkit
