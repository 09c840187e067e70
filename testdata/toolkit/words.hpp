// Lowercase words for string problems, most of them repetitive. Include it after "toolkit.hpp".
// Each maker takes the random source and a length of at least 1, and gives exactly that length.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <string_view>
#include <utility>

namespace toolkit {

inline constexpr std::string_view kLowercase = "abcdefghijklmnopqrstuvwxyz";

// Different letters in random order, so that a shape does not always compare the same way.
inline std::string some_letters(Random& random, long long count) {
    std::string letters(kLowercase);
    random.shuffle(letters);
    return letters.substr(0, count);
}

inline std::string random_word(Random& random, long long length) {
    return random.word(length, kLowercase);
}

inline std::string binary_word(Random& random, long long length) {
    return random.word(length, some_letters(random, 2));
}

inline std::string one_letter_word(Random& random, long long length) {
    return std::string(length, random.pick(kLowercase));
}

// A short block over and over, with one letter drawn anew: long matches that end at the flaw.
inline std::string flawed_periodic_word(Random& random, long long length) {
    const long long period = random.integer(1, std::min(length, 7LL));
    std::string word = binary_word(random, period);
    while (std::ssize(word) < length) word += word[word.size() - period];
    const long long flaw = random.integer(0, length - 1);
    word[flaw] = random.pick(kLowercase);
    return word;
}

// abaababaabaab...: overlapping repeats at every scale, without a short period.
inline std::string fibonacci_word(Random& random, long long length) {
    std::string word = some_letters(random, 2);
    std::string previous = word.substr(0, 1);
    while (std::ssize(word) < length) previous = std::exchange(word, word + previous);
    return word.substr(0, length);
}

// abbabaab...: a block of 1024 letters and its opposite share their polynomial hash modulo 2^64.
inline std::string thue_morse_word(Random& random, long long length) {
    const std::string letters = some_letters(random, 2);
    std::string word;
    for (unsigned i = 0; i < length; ++i) word += letters[std::popcount(i) % 2];
    return word;
}

// abacabadabacaba...: every second letter is an a, and the rest is the same word one letter up.
inline std::string ruler_word(Random&, long long length) {
    std::string word;
    for (unsigned i = 1; i <= length; ++i) word += kLowercase[std::min(std::countr_zero(i), 25)];
    return word;
}

// A shape that prints one word of SIZE letters.
inline auto line_of(std::string (*make)(Random&, long long)) {
    return [make](Random& random, long long size) { print_line(make(random, size)); };
}

// A whole line that holds one word of 1 to `longest` lowercase letters.
inline std::string read_lowercase_line(Reader& in, std::string_view name, std::size_t longest) {
    std::string word = in.word(name, kLowercase, 1, longest);
    in.newline();
    return word;
}

}  // namespace toolkit
