#include "prefix_function.hpp"

#include <string>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace prefix_function_test {

TEST(PrefixFunction, MatchesTryingEveryBorder) {
    for (const std::string& text : support::binary_words(9)) {
        std::vector<int> expected;
        for (int end = 1; end <= static_cast<int>(text.size()); ++end) {
            int length = end - 1;
            while (text.compare(0, length, text, end - length, length) != 0) --length;
            expected.push_back(length);
        }
        ASSERT_EQ(rt::prefix_function(text), expected) << text;
    }
    EXPECT_EQ(rt::prefix_function(std::vector{-1, 5, -1, 5}), (std::vector{0, 0, 1, 2}));
}

TEST(PrefixFunction, FindsWhatADirectSearchFinds) {
    support::Random random(1);
    for (int round = 0; round < 2000; ++round) {
        const std::string text = random.word(random.integer(0, 40), "aa\xff");
        const std::string pattern = random.word(random.integer(1, 6), "aa\xff");
        ASSERT_EQ(rt::find_occurrences(text, pattern), support::starts_of(pattern, text)) << round;
    }
}

TEST(PrefixFunctionDeathTest, RefusesAnEmptyPattern) {
    EXPECT_ASSERTS(rt::find_occurrences(std::string("ab"), std::string()));
}

}  // namespace prefix_function_test
