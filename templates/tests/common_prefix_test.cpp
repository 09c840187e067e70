#include "common_prefix.hpp"

#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace common_prefix_test {

TEST(CommonPrefix, MatchesComparingLetterByLetter) {
    const int n = 26;
    for (int odd = 0; odd < n; ++odd) {
        std::string text(n, '\0');
        text[odd] = odd % 2 == 0 ? '\x80' : '\x01';
        const std::vector<int> values(text.begin(), text.end());
        for (int one = 0; one <= n; ++one) {
            for (int other = 0; other <= n; ++other) {
                const int expected = support::shared_letters(text, one, other);
                ASSERT_EQ(rt::common_prefix(text, one, other), expected);
                ASSERT_EQ(rt::common_prefix(values, one, other), expected);
            }
        }
    }
    EXPECT_EQ(rt::common_prefix(std::string(), 0, 0), 0);
}

TEST(CommonPrefixDeathTest, RefusesAStartOutsideTheText) {
    EXPECT_ASSERTS(rt::common_prefix(std::string("ab"), 0, 3));
    EXPECT_ASSERTS(rt::common_prefix(std::string("ab"), -1, 0));
}

}  // namespace common_prefix_test
