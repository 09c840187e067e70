#include "pattern_lists.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace pattern_lists_test {

using namespace toolkit;

void read(const std::string& text) {
    std::stringbuf stream(text);
    Reader in(stream, Spacing::strict);
    read_pattern_list(in);
}

TEST(PatternLists, TheReaderLimitsTheTextAndTheTotalOfThePatterns) {
    const std::string half = std::string(250'000, 'a') + '\n';
    EXPECT_NO_THROW(read(std::string(100'000, 'a') + "\n2\n" + half + half));
    EXPECT_THROW(read("a\n2\na" + half + half), ReadError);
    EXPECT_THROW(read(std::string(100'001, 'a') + "\n1\na\n"), ReadError);
    EXPECT_THROW(read("a\n0\n"), ReadError);
}

TEST(PatternLists, MakersFillTheTotalWithPatternsThatAreNotEmpty) {
    Random random(1);
    for (const auto make :
         {piece_patterns<binary_word>, single_letter_patterns, nearly_matching_patterns,
          nested_patterns, long_patterns, one_huge_pattern, birthday_patterns}) {
        for (long long size = 1; size <= 30; ++size) {
            const PatternList list = make(random, size);
            long long total = 0;
            for (const std::string& pattern : list.patterns) {
                EXPECT_FALSE(pattern.empty());
                total += std::ssize(pattern);
            }
            EXPECT_EQ(std::ssize(list.text), size);
            EXPECT_EQ(total, 5 * size);
        }
    }
}

TEST(PatternLists, SomePiecesOccurAndSomeDoNot) {
    Random random(1);
    const PatternList list = piece_patterns<random_word>(random, 1000);
    std::set<bool> seen;
    for (const std::string& pattern : list.patterns) {
        seen.insert(list.text.find(pattern) == std::string::npos);
    }
    EXPECT_EQ(seen.size(), 2U);
}

TEST(PatternLists, TheThueMorseTwinHasTheWrappingHashOfTheText) {
    const auto hash = [](const std::string& word) {
        std::uint64_t value = 0;
        for (const char letter : word) value = value * 131 + letter;
        return value;
    };
    Random random(1);
    const PatternList list = thue_morse_patterns(random, 1024);
    EXPECT_NE(list.patterns[1], list.text);
    EXPECT_EQ(hash(list.patterns[1]), hash(list.text));
}

}  // namespace pattern_lists_test
