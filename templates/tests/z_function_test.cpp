#include "z_function.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "string_support.hpp"
#include "support.hpp"

namespace z_function_test {

TEST(ZFunction, MatchesDirectComparison) {
    for (const std::string& text : support::sample_texts()) {
        std::vector<int> expected;
        for (int start = 0; start < static_cast<int>(text.size()); ++start) {
            expected.push_back(support::shared_letters(text, 0, start));
        }
        ASSERT_EQ(rt::z_function(text), expected) << text;
    }
}

TEST(ZFunction, TakesAnySequence) {
    const std::vector expected = {4, 0, 2, 0};
    EXPECT_EQ(rt::z_function(std::vector{-1, 5, -1, 5}), expected);
    EXPECT_EQ(rt::z_function(std::vector{true, false, true, false}), expected);
    EXPECT_EQ(rt::z_function(std::array{0.0, 1.5, -0.0, 1.5}), expected);
    EXPECT_EQ(rt::z_function(std::string_view("ababa", 4)), expected);
}

}  // namespace z_function_test
