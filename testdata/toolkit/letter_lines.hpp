// For problems whose input is one word over an alphabet of their own. Include it after
// "toolkit.hpp". words.hpp has repetitive lowercase words, and grids.hpp has kUppercase.
#pragma once

#include "toolkit.hpp"

#include <string>
#include <string_view>

namespace toolkit {

// `count` different letters of the alphabet, in random order.
inline std::string letters_from(Random& random, std::string_view alphabet, long long count) {
    std::string letters(alphabet);
    random.shuffle(letters);
    return letters.substr(0, count);
}

// A shape that shuffles the word that `make` gives for SIZE, and prints it.
inline auto shuffled_line(std::string (*make)(Random&, long long)) {
    return [make](Random& random, long long size) {
        std::string word = make(random, size);
        random.shuffle(word);
        print_line(word);
    };
}

// A whole line that holds one word of 1 to `longest` letters.
inline std::string read_letter_line(Reader& in, std::string_view alphabet, std::size_t longest) {
    std::string word = in.word("the string", alphabet, 1, longest);
    in.newline();
    return word;
}

}  // namespace toolkit
