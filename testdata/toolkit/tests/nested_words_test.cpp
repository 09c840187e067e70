#include "nested_words.hpp"

#include <gtest/gtest.h>

namespace nested_words_test {

using namespace toolkit;

TEST(NestedWords, EveryWordHasTheLengthAskedFor) {
    Random random(1);
    for (const auto make : {nested_borders_word, nested_palindromes_word, palindrome_word}) {
        for (long long length = 1; length <= 40; ++length) {
            EXPECT_EQ(std::ssize(make(random, length)), length);
        }
    }
}

TEST(NestedWords, SomePeriodIsNoMultipleOfTheShortest) {
    Random random(1);
    const std::string word = nested_borders_word(random, 1000);
    Integers periods;
    for (long long period = 1; period < 1000; ++period) {
        if (word.starts_with(word.substr(period))) periods.push_back(period);
    }
    ASSERT_GE(periods.size(), 3U);
    EXPECT_TRUE(std::ranges::any_of(periods, [&](long long p) { return p % periods[0] != 0; }));
}

TEST(NestedWords, LongPalindromesOfBothParitiesOccur) {
    Random random(1);
    const std::string word = nested_palindromes_word(random, 1000);
    for (const std::size_t length : {40, 41}) {
        bool found = false;
        for (std::size_t begin = 0; begin + length <= word.size(); ++begin) {
            found = found || word.substr(begin, length) == mirrored(word.substr(begin, length));
        }
        EXPECT_TRUE(found) << length;
        const std::string whole = palindrome_word(random, length);
        EXPECT_EQ(whole, mirrored(whole));
    }
}

}  // namespace nested_words_test
