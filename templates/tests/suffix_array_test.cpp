#include "suffix_array.hpp"

#include <climits>
#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace suffix_array_test {

TEST(SuffixArray, MatchesSorting) {
    for (const std::string& text : support::sample_texts()) {
        ASSERT_EQ(rt::suffix_array(text), support::sorted_suffixes(text)) << text;
    }
}

TEST(SuffixArray, SortsVectorsAsItSortsTheSameLetters) {
    support::Random random(2);
    for (int round = 0; round < 100; ++round) {
        const std::string text = random.word(round % 40, "abc");
        std::vector<int> small;
        std::vector<long long> extreme;
        for (const char letter : text) {
            small.push_back(letter - 'a');
            extreme.push_back((letter - 'b') * LLONG_MAX);
        }
        ASSERT_EQ(rt::suffix_array(small, 3), support::sorted_suffixes(text)) << text;
        ASSERT_EQ(rt::suffix_array(extreme), support::sorted_suffixes(text)) << text;
    }
    EXPECT_EQ(rt::suffix_array({999, 0, 999, 0}, 1000), (std::vector{3, 1, 2, 0}));
    EXPECT_EQ(rt::suffix_array(std::vector<std::string>{"to", "be", "to"}), (std::vector{1, 2, 0}));
    EXPECT_EQ(rt::suffix_array("bab"), (std::vector{1, 2, 0}));
}

TEST(SuffixArrayDeathTest, RefusesALetterOutsideTheAlphabet) {
    EXPECT_ASSERTS(rt::suffix_array({0, 2}, 2));
    EXPECT_ASSERTS(rt::suffix_array({-1, 0}, 2));
}

}  // namespace suffix_array_test
