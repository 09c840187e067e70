// Counts the letters that plain string matching compares on repetitive words.
#include "periodic_words.hpp"

#include <gtest/gtest.h>

namespace periodic_words_test {
using namespace toolkit;

constexpr long long kLength = 400;

// The letters that agree when the word is compared with each of its shifts, from the left.
long long matching_steps(const std::string& word) {
    long long steps = 0;
    for (auto shifted = word.begin() + 1; shifted != word.end(); ++shifted) {
        steps += std::mismatch(shifted, word.end(), word.begin()).first - shifted;
    }
    return steps;
}

std::size_t least_period(const std::string& word) {
    std::size_t period = 1;
    while (!word.starts_with(word.substr(period))) ++period;
    return period;
}

TEST(PeriodicWords, HaveTheLengthAskedFor) {
    Random random(1);
    for (const auto make :
         {periodic_word, last_differs_word, middle_differs_word, broken_period_word}) {
        for (long long length = 1; length <= 20; ++length) {
            const std::string word = make(random, length);
            ASSERT_EQ(std::ssize(word), length);
            ASSERT_EQ(word.find_first_not_of(kLowercase), std::string::npos) << word;
        }
    }
}

TEST(PeriodicWords, MakePlainMatchingQuadratic) {
    Random random(2);
    EXPECT_LT(matching_steps(random_word(random, kLength)), kLength);
    for (const auto make : {one_letter_word, periodic_word, last_differs_word, middle_differs_word,
                            broken_period_word}) {
        EXPECT_GT(matching_steps(make(random, kLength)), kLength * kLength / 16);
    }
}

TEST(PeriodicWords, MisleadAProgramThatSkipsTheLastLetter) {
    Random random(3);
    for (const auto make : {last_differs_word, broken_period_word}) {
        const std::string word = make(random, kLength);
        EXPECT_LE(least_period(word.substr(0, kLength - 1)), 7U);
        EXPECT_GT(least_period(word), kLength - 8U);
    }
}

TEST(PeriodicWords, FibonacciWordsMisleadAPrefixFunctionThatFallsBackToZero) {
    Random random(4);
    const std::string word = fibonacci_word(random, 20);
    std::vector<std::size_t> borders(word.size());
    int wrong = 0;
    for (std::size_t end = 1; end < word.size(); ++end) {
        std::size_t border = borders[end - 1];
        if (border > 0 && word[end] != word[border]) border = 0;
        borders[end] = border + (word[end] == word[border]);
        wrong += borders[end] != end + 1 - least_period(word.substr(0, end + 1));
    }
    EXPECT_GT(wrong, 0);
}

}  // namespace periodic_words_test
