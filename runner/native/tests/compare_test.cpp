#include "compare/compare.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "compare/clean_text.hpp"
#include "support.hpp"

namespace executor::tests {
namespace {

// The output arrives in pieces of at most this size, as it would through a pipe.
std::optional<Difference> diff(std::string_view answer, std::string_view output,
                               const Comparison& rules = {}, std::size_t piece = 1 << 16) {
    const auto source = [&](char* buffer, std::size_t capacity) {
        const std::size_t count = output.copy(buffer, std::min(capacity, piece));
        output.remove_prefix(count);
        return count;
    };
    return compare(file_with(answer).get(), source, rules);
}

Strings naive_tokens(std::string text, bool fold) {
    for (char& letter : text) letter = fold && letter == 'A' ? 'a' : letter;
    std::istringstream stream(text);
    Strings tokens;
    for (std::string token; stream >> token;) tokens.push_back(token);
    return tokens;
}

TEST(Compare, TokensIgnoreSpacingButNotCaseOrSpelling) {
    EXPECT_FALSE(diff("1 2\n3\n", " 1\t2 \r\n3"));
    EXPECT_TRUE(diff("Yes\n", "YES\n"));
    EXPECT_TRUE(diff("1\n", "1.0\n"));
    EXPECT_TRUE(diff("12\n", "1 2\n"));
    EXPECT_TRUE(diff("1\n", ""));
    EXPECT_TRUE(diff("", "1"));
}

TEST(Compare, ToleranceIsAbsoluteOrRelativeAndOnlyForFiniteNumbers) {
    const Comparison both{false, false, 1e-6, 1e-6};
    EXPECT_FALSE(diff("1.5 word", "1.5000001 word", both));
    EXPECT_FALSE(diff("1000000000", "1.0000005e9", both));
    EXPECT_TRUE(diff("1000000000", "1000000001", {false, false, 1e-6, {}}));
    EXPECT_TRUE(diff("0", "1e-9", {false, false, {}, 1e-6}));
    for (const char* wrong : {"nan", "inf", "1.6", "0x1.8p0", "1.5x", "1e999", "."}) {
        EXPECT_TRUE(diff("1.5", wrong, both)) << wrong;
    }
}

TEST(Compare, RoundingHidesNoDifference) {
    const Comparison none{false, false, 0, 0};
    for (const char* tiny : {"1e-400", "1e-4000", "-1e-99999"}) EXPECT_TRUE(diff("0", tiny, none));
    EXPECT_TRUE(diff("9007199254740993", "9007199254740992", none));
    EXPECT_TRUE(
        diff("100000000000000000000001", "100000000000000000000002", {false, false, 0.5, {}}));
    EXPECT_TRUE(diff("1e-400", "2e-400", {false, false, {}, 1e-6}));
    EXPECT_FALSE(diff("0 120 0.05 1e99999", "-0.0e5 +1.20E2 .5e-1 10e99998", none));
    EXPECT_FALSE(diff("0", "1e-99999", {false, false, 1e-9, {}}));
    for (const char* wrong : {"1e", "e1", "+-1", "1.0.", "1e+-0"})
        EXPECT_TRUE(diff("1", wrong, none));
}

TEST(Compare, AnErrorOfJustTheTolerancePasses) {
    const Comparison absolute{false, false, 1e-6, {}};
    EXPECT_FALSE(diff("0.1 0.3 1000", "0.100001 0.299999 1000.000001", absolute));
    EXPECT_TRUE(diff("0.1", "0.1000010001", absolute));
}

TEST(Compare, LocatesADifferenceFarIntoTheStream) {
    std::string answer;
    for (int line = 0; line < 100'000; ++line) answer += "10 20 30\n";
    const auto found = diff(answer + "7 8 9\n", answer + "7 8 0\n");
    ASSERT_TRUE(found);
    EXPECT_EQ(found->expected.line, 100'001);
    EXPECT_EQ(found->token, 3);
    EXPECT_EQ(found->expected.after, "9\n");
    EXPECT_EQ(found->actual.after, "0\n");
}

TEST(Compare, TakesTokensLongerThanItsWindow) {
    for (const std::size_t length : {4095, 4096, 4097, 4098, 8194, 300'000}) {
        const std::string token(length, 'x');
        EXPECT_FALSE(diff(token + "\n", " " + token)) << length;
        EXPECT_TRUE(diff(token + "a", token + "b")) << length;
        EXPECT_TRUE(diff(token + " a", token + "a")) << length;
        EXPECT_TRUE(diff(token, token + "x")) << length;
    }
}

TEST(Compare, FuzzAgreesWithSplittingEverything) {
    using namespace std::string_view_literals;
    constexpr std::string_view kAlphabet = "aA1 \n\r\0\xff"sv;
    std::mt19937 random(1);
    int matched = 0;
    for (int round = 0; round < 6000; ++round) {
        const std::string answer = random_text(random, kAlphabet, round % 2 ? 8 : 200);
        std::string output = answer;
        output.replace(random() % (output.size() + 1), random() % 2,
                       random_text(random, kAlphabet, 1));
        const Comparison rules{round % 3 == 1, round % 3 == 2, {}, {}};
        const bool equal = rules.exact_space ? answer == output
                                             : naive_tokens(answer, rules.ignore_case) ==
                                                   naive_tokens(output, rules.ignore_case);
        matched += equal;
        ASSERT_EQ(!diff(answer, output, rules, 1 + random() % 40), equal) << round;
    }
    EXPECT_GT(matched, 1000);
    EXPECT_LT(matched, 5000);
}

TEST(Compare, CanIgnoreCaseOrMindSpacing) {
    EXPECT_FALSE(diff("Yes\n", "yES", {true, false, {}, {}}));
    EXPECT_TRUE(diff("[", "{", {true, false, {}, {}}));
    EXPECT_FALSE(diff("1 2\n", "1 2\n", {false, true, {}, {}}));
    EXPECT_TRUE(diff("1 2\n", "1 2", {false, true, {}, {}}));
}

TEST(Stream, KeepsItsPlaceAndSomeContextAcrossRefills) {
    int pieces = 1000;
    Stream stream([&](char* buffer, std::size_t capacity) {
        return pieces-- > 0 ? std::string_view("ab\n").copy(buffer, capacity) : 0;
    });
    for (int line = 0; line < 999; ++line) stream.skip(stream.peek().size());
    EXPECT_EQ(stream.offset(), 2997);
    const Excerpt excerpt = stream.excerpt();
    EXPECT_EQ(excerpt.line, 1000);
    EXPECT_EQ(excerpt.before.size(), Stream::kContext);
    EXPECT_EQ(excerpt.after, "ab\n");
}

class CleanText : public testing::Test {
protected:
    OpenFile clean(const std::string& saved, bool returns_matter = true) const {
        return cleaned({"original", file_with(saved)}, folder_ / "copy", returns_matter);
    }
    std::string clean_text(const std::string& saved) const {
        return contents(clean(saved).fd.get());
    }

private:
    TemporaryFolder folder_;
};

TEST_F(CleanText, TurnsEveryLineEndIntoALineFeed) {
    EXPECT_EQ(clean_text("a\r\nb\rc\n\r\r\n\n\r"), "a\nb\nc\n\n\n\n\n");
}

TEST_F(CleanText, DropsAByteOrderMarkAtTheStartOnly) {
    const std::string mark = "\xEF\xBB\xBF";
    EXPECT_EQ(clean_text(mark + "\xea\xb0\x80" + mark + "\r\n"), "\xea\xb0\x80" + mark + "\n");
    EXPECT_EQ(clean_text(mark), "");
}

TEST_F(CleanText, JoinsACrlfThatLiesAcrossTwoBlocks) {
    for (const std::string start : {"", "x"}) {  // one of the two splits a pair
        std::string saved = start;
        for (int line = 0; line < 40'000; ++line) saved += "\r\n";
        EXPECT_TRUE(clean_text(saved) == start + std::string(40'000, '\n')) << start;
    }
}

TEST_F(CleanText, TreatsOutputLikeAFileWhateverPiecesItArrivesIn) {
    std::mt19937 random(2);
    for (int round = 0; round < 300; ++round) {
        const std::string saved =
            std::string("\xEF\xBB\xBF").substr(0, round % 4) + random_text(random, "a\r\n", 9);
        std::string_view rest = saved;
        const auto pieces = [&](char* buffer, std::size_t capacity) {
            const std::size_t count =
                rest.copy(buffer, std::min<std::size_t>(capacity, 1 + random() % 4));
            rest.remove_prefix(count);
            return count;
        };
        EXPECT_FALSE(compare(clean(saved).fd.get(), cleaned(pieces, true), {false, true, {}, {}}))
            << round;
    }
}

TEST_F(CleanText, CopiesNoCleanFileWhateverItsBytes) {
    using namespace std::string_literals;
    for (const std::string& saved : {""s, "1\n"s, "\xEF\xBB"s, "1\0\n\0"s, "\xFF\xFE"s}) {
        EXPECT_EQ(clean(saved).path, "original");
    }
}

TEST_F(CleanText, LooksForALateCarriageReturnOnlyIfItMatters) {
    const std::string start(100'000, 'x');
    EXPECT_EQ(clean(start + "\r\n", false).path, "original");
    EXPECT_TRUE(clean_text(start + "\r\n") == start + "\n");
}

}  // namespace
}  // namespace executor::tests
