#include "lcp_array.hpp"

#include <cstddef>
#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace lcp_array_test {

std::vector<int> compare_neighbours(const std::string& text, const std::vector<int>& order) {
    std::vector<int> lcp;
    for (std::size_t i = 1; i < order.size(); ++i) {
        lcp.push_back(support::shared_letters(text, order[i - 1], order[i]));
    }
    return lcp;
}

TEST(LcpArray, MatchesDirectComparison) {
    for (const std::string& text : support::sample_texts(7, 60)) {
        const std::vector<int> order = support::sorted_suffixes(text);
        ASSERT_EQ(rt::lcp_array(text, order), compare_neighbours(text, order)) << text;
    }
    EXPECT_EQ(rt::lcp_array(std::vector{-1, 5, -1, 5}, {2, 0, 3, 1}), (std::vector{2, 0, 1}));
}

// Matches this long are found in text order.
TEST(LcpArray, MatchesDirectComparisonAroundALongRepeat) {
    support::Random random(2);
    for (int round = 0; round < 60; ++round) {
        const auto word = [&] { return random.word(random.integer(0, 20), "abc"); };
        std::string text = word();
        text += std::string(120, "ab"[round % 2]);
        text += word();
        const std::vector<int> order = support::sorted_suffixes(text);
        ASSERT_EQ(rt::lcp_array(text, order), compare_neighbours(text, order)) << text;
    }
}

TEST(LcpArrayDeathTest, RefusesAnOrderOfAnotherText) {
    EXPECT_ASSERTS(rt::lcp_array(std::string("ab"), {0}));
    EXPECT_ASSERTS(rt::lcp_array(std::string("ab"), {0, 2}));
}

}  // namespace lcp_array_test
