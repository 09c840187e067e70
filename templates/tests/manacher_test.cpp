#include "manacher.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace manacher_test {

TEST(Manacher, MatchesGrowingEachPalindromeAfresh) {
    for (const std::string& text : support::sample_texts(9, 100)) {
        const int n = static_cast<int>(text.size());
        std::vector<int> expected;
        for (int centre = 0; centre <= 2 * n; ++centre) {
            int begin = centre / 2;
            while (begin > std::max(0, centre - n) && text[begin - 1] == text[centre - begin])
                --begin;
            expected.push_back(centre - 2 * begin);
        }
        ASSERT_EQ(rt::manacher(text), expected) << text;
    }
}

TEST(Manacher, TakesVectors) {
    EXPECT_EQ(rt::manacher(std::vector{-1, 7, 7, -1}), (std::vector{0, 1, 0, 1, 4, 1, 0, 1, 0}));
    EXPECT_EQ(rt::manacher(std::vector<int>{}), std::vector{0});
}

}  // namespace manacher_test
