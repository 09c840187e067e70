// Checks the length, the letters and the pattern of the toolkit's words.
#include "words.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace words_test {

using namespace toolkit;

// Renames the first letter of a two-letter word to a and the other to b.
std::string pattern_of(const std::string& word) {
    std::string pattern;
    for (const char letter : word) pattern += letter == word[0] ? 'a' : 'b';
    return pattern;
}

TEST(Words, HaveTheLengthAskedFor) {
    Random random(1);
    for (const auto make : {random_word, binary_word, one_letter_word, flawed_periodic_word,
                            fibonacci_word, thue_morse_word, ruler_word}) {
        for (long long length = 1; length <= 40; ++length) {
            const std::string word = make(random, length);
            ASSERT_EQ(std::ssize(word), length);
            ASSERT_EQ(word.find_first_not_of(kLowercase), std::string::npos) << word;
        }
    }
}

TEST(Words, FollowTheirPatterns) {
    Random random(2);
    EXPECT_EQ(pattern_of(one_letter_word(random, 4)), "aaaa");
    EXPECT_EQ(pattern_of(fibonacci_word(random, 13)), "abaababaabaab");
    EXPECT_EQ(pattern_of(thue_morse_word(random, 12)), "abbabaabbaab");
    EXPECT_EQ(ruler_word(random, 9), "abacabada");
}

TEST(Words, ALineHoldsOneLowercaseWord) {
    const auto read = [](const char* text) {
        std::stringbuf buffer(text);
        Reader in(buffer, Spacing::strict);
        return read_lowercase_line(in, "S", 3);
    };
    EXPECT_EQ(read("abz\n"), "abz");
    for (const char* text : {"\n", "abcd\n", "aB\n", "a b\n", "ab"}) {
        EXPECT_THROW(read(text), ReadError) << text;
    }
}

}  // namespace words_test
