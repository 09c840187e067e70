// Words that match themselves for as long as possible, and near misses for them. These add to the
// makers of words.hpp, and are used the same way. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string>

#include "words.hpp"

namespace toolkit {

// The word with another letter at this place.
inline std::string with_mismatch(Random& random, std::string word, long long place) {
    const std::string letters = some_letters(random, 2);
    word[place] = word[place] == letters[0] ? letters[1] : letters[0];
    return word;
}

// abaabaab: a block of two to seven letters over and over. Its occurrences overlap.
inline std::string periodic_word(Random& random, long long length) {
    const long long period = random.integer(2, 7);
    const std::string letters = some_letters(random, 2);
    std::string word = letters + random.word(period - 2, letters);
    while (std::ssize(word) < length) word += word[word.size() - period];
    return word.substr(0, length);
}

// aaaaaab: a comparison from the left fails as late as it can.
inline std::string last_differs_word(Random& random, long long length) {
    return with_mismatch(random, one_letter_word(random, length), length - 1);
}

// aaabaaa: comparisons from the left and from the right both fail late.
inline std::string middle_differs_word(Random& random, long long length) {
    return with_mismatch(random, one_letter_word(random, length), length / 2);
}

// abaabaaa: a period that only the last letter breaks.
inline std::string broken_period_word(Random& random, long long length) {
    return with_mismatch(random, periodic_word(random, length), length - 1);
}

}  // namespace toolkit
