#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "random.hpp"
#include "reader.hpp"

namespace toolkit_test {

using toolkit::Integers;
using toolkit::Random;
using toolkit::Reader;
using toolkit::ReadError;
using toolkit::Spacing;

constexpr long long kLowest = Reader::kLowest;
constexpr long long kHighest = Reader::kHighest;

// Expects draw to have exactly this many results, each about as frequent as any other.
template <class Draw>
void expect_uniform(int outcomes, Draw draw) {
    constexpr int kEach = 400;
    Random random(1);
    std::map<decltype(draw(random)), int> counts;
    for (int i = 0; i < outcomes * kEach; ++i) ++counts[draw(random)];
    EXPECT_EQ(std::ssize(counts), outcomes);
    for (const auto& [outcome, count] : counts) EXPECT_NEAR(count, kEach, kEach / 5.0);
}

TEST(Random, GivesThePublishedSplitMix64Values) {
    Random random(0);
    EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafULL);
    EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4ULL);
    EXPECT_EQ(random.bits(), 0x06c45d188009454fULL);
    EXPECT_EQ(random.bits(), 0xf88bb8a8724c81ecULL);
}

TEST(Random, IntegersStayWithinTheirBounds) {
    Random random(1);
    const Integers bounds = {kLowest, kLowest + 1, -1, 0, 5, kHighest - 1, kHighest};
    for (const long long low : bounds) {
        for (const long long high : bounds) {
            if (low > high) continue;
            for (const long long value : random.integers(50, low, high)) {
                ASSERT_TRUE(low <= value && value <= high) << low << ' ' << high;
            }
        }
    }
}

TEST(Random, IntegersAreUniform) {
    expect_uniform(7, [](Random& random) { return random.integer(-3, 3); });
    // Over 3 * 2^62 values, a plain remainder would give the first third twice its share.
    expect_uniform(3, [](Random& random) { return random.integer(kLowest, kHighest / 2) >> 62; });
}

TEST(Random, AnyMagnitudeReachesBothEnds) {
    Random random(2);
    std::set<long long> values;
    for (int i = 0; i < 1000; ++i) values.insert(random.any_magnitude(5, kHighest));
    EXPECT_EQ(*values.begin(), 5);
    EXPECT_GT(*values.rbegin(), kHighest / 2);
    EXPECT_EQ(random.any_magnitude(-4, -4), -4);
}

TEST(Random, DistinctValuesDifferAndFit) {
    Random random(3);
    for (int count = 0; count <= 21; ++count) {
        const Integers values = random.distinct(count, -10, 10);
        ASSERT_EQ(std::ssize(values), count);
        ASSERT_EQ(std::ssize(std::set(values.begin(), values.end())), count);
        for (const long long value : values) ASSERT_TRUE(-10 <= value && value <= 10);
    }
    expect_uniform(4 * 3, [](Random& source) { return source.distinct(2, 1, 4); });
}

TEST(Random, PartitionsArePositiveAndAddUp) {
    Random random(4);
    for (int total = 1; total <= 20; ++total) {
        for (int parts = 1; parts <= total; ++parts) {
            const Integers values = random.partition(total, parts);
            ASSERT_EQ(std::ssize(values), parts);
            ASSERT_EQ(std::accumulate(values.begin(), values.end(), 0LL), total);
            ASSERT_GE(*std::min_element(values.begin(), values.end()), 1);
        }
    }
    expect_uniform(6, [](Random& source) { return source.partition(5, 3); });
}

TEST(Random, RangesAreUniformAndNeverEmpty) {
    for (const int size : {1, 4}) {
        expect_uniform(size * (size + 1) / 2, [size](Random& random) {
            const auto range = random.range(size);
            EXPECT_TRUE(0 <= range.first && range.first < range.second && range.second <= size);
            return range;
        });
    }
}

TEST(Random, ShufflesAreUniformPermutations) {
    expect_uniform(6, [](Random& random) {
        std::string letters = "abc";
        random.shuffle(letters);
        return letters;
    });
    Random random(5);
    Integers values = random.permutation(5, 10);
    std::sort(values.begin(), values.end());
    EXPECT_EQ(values, (Integers{10, 11, 12, 13, 14}));
    EXPECT_TRUE(random.permutation(0).empty());
}

TEST(Random, WordsUseTheWholeAlphabet) {
    expect_uniform(9, [](Random& random) { return random.word(2, "xyz"); });
}

// The message with which reading all of the text fails, or "" if it does not.
template <class Read>
std::string complaint(const std::string& text, Spacing spacing, Read read) {
    std::stringbuf stream(text);
    Reader in(stream, spacing);
    try {
        read(in);
        in.end();
        return "";
    } catch (const ReadError& error) {
        EXPECT_EQ(error.source, &in);
        return error.what();
    }
}

void read_pair(Reader& in) {
    EXPECT_EQ(in.integers("a", 2, 1, 9), (Integers{1, 2}));
    in.newline();
}

TEST(Reader, StrictWantsExactSpacing) {
    const auto strict = [](const char* text) {
        return complaint(text, Spacing::strict, read_pair);
    };
    EXPECT_EQ(strict("1 2\n"), "");
    EXPECT_EQ(strict(""), "line 1: expected a, found the end of the file");
    EXPECT_EQ(strict("1  2\n"), "line 1: expected a, found ' '");
    EXPECT_EQ(strict("1\n2\n"), "line 1: expected a space, found the end of the line");
    EXPECT_EQ(strict("1 2\r\n"), "line 1: expected the end of the line, found byte 13");
    EXPECT_EQ(strict("1 2"), "line 1: expected the end of the line, found the end of the file");
    EXPECT_EQ(strict("1 2\n3"), "line 2: expected nothing more, found '3'");
}

TEST(Reader, LenientSkipsSpacingButStillCountsLines) {
    EXPECT_EQ(complaint("1 2", Spacing::lenient, read_pair), "");
    EXPECT_EQ(complaint("\t1\r\n\n 2 \n\n", Spacing::lenient, read_pair), "");
    EXPECT_EQ(complaint("1\n\n10", Spacing::lenient, read_pair), "line 3: a = 10 is not in [1, 9]");
}

TEST(Reader, TakesOnlyPlainDecimalsThatFit) {
    for (const Spacing spacing : {Spacing::strict, Spacing::lenient}) {
        for (const long long value : {kLowest, -1LL, 0LL, kHighest}) {
            const auto read = [value](Reader& in) { EXPECT_EQ(in.integer("n"), value); };
            EXPECT_EQ(complaint(std::to_string(value), spacing, read), "");
        }
        for (const char* text : {"+1", "01", "-0", "-", "--1", "1.0", "1e3", "0x1",
                                 "9223372036854775808", "-9223372036854775809"}) {
            EXPECT_NE(complaint(text, spacing, [](Reader& in) { in.integer("n"); }), "") << text;
        }
    }
}

TEST(Reader, TakesOnlyFiniteRealsAndExponentsOnlyIfLenient) {
    const auto read = [](Reader& in) { EXPECT_EQ(in.real("p", 0, 1), 0.25); };
    EXPECT_EQ(complaint("0.25", Spacing::strict, read), "");
    EXPECT_EQ(complaint("25e-2", Spacing::lenient, read), "");
    EXPECT_EQ(complaint("25e-2", Spacing::strict, read), "line 1: p = 25e-2 is not a number");
    for (const char* text : {"nan", "inf", "1e999", "0.25x", "1.5", "-0.1"}) {
        EXPECT_NE(complaint(text, Spacing::lenient, read), "") << text;
    }
}

TEST(Reader, ChecksTheLettersAndLengthOfWords) {
    const auto word = [](const std::string& text) {
        return complaint(text, Spacing::strict, [](Reader& in) { in.word("s", "ab", 2, 3); });
    };
    EXPECT_EQ(word("ab"), "");
    EXPECT_EQ(word("aba"), "");
    EXPECT_EQ(word("ac"), "line 1: s = ac is not made of \"ab\"");
    EXPECT_EQ(word("a"), "line 1: s = a is not 2 to 3 letters long");
    EXPECT_EQ(word(std::string(99, 'a')),
              "line 1: s = " + std::string(40, 'a') + "... is not 2 to 3 letters long");
}

// The twin: a text is a line of integers if printing what a stream finds in it gives it back.
std::optional<Integers> naive_line(const std::string& text, Spacing spacing) {
    std::istringstream tokens(text);
    Integers values;
    std::string printed;
    for (std::string token; tokens >> token;) {
        long long value = 0;
        std::istringstream(token) >> value;
        if (std::to_string(value) != token) return std::nullopt;
        printed += (values.empty() ? "" : " ") + token;
        values.push_back(value);
    }
    if (spacing == Spacing::strict && text != printed + '\n') return std::nullopt;
    return values;
}

// A legal line, with a few bytes then replaced or inserted; now and then nothing but noise.
std::string damaged_line(Random& random, int count) {
    const Integers pool = {0, 7, -1, 10, kLowest, kHighest, random.integer(kLowest, kHighest)};
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += std::to_string(random.pick(pool));
        text += i + 1 < count ? ' ' : '\n';
    }
    for (int edits = random.one_in(10) ? 30 : random.integer(0, 2); edits > 0; --edits) {
        const char byte = random.one_in(3) ? static_cast<char>(random.bits())
                                           : random.pick(std::string_view("089-+ \t\n\v\f\r"));
        const long long place = random.integer(0, std::ssize(text));
        text.replace(place, random.integer(0, 1), 1, byte);
    }
    return text;
}

TEST(Reader, AgreesWithATwinOnRandomBytes) {
    for (const Spacing spacing : {Spacing::strict, Spacing::lenient}) {
        constexpr int kRounds = 3000;
        Random random(6);
        int accepted = 0;
        for (int round = 0; round < kRounds; ++round) {
            const int count = random.integer(1, 3);
            const std::string text = damaged_line(random, count);
            Integers values;
            const std::string message = complaint(text, spacing, [&](Reader& in) {
                values = in.integers("a", count);
                in.newline();
            });
            const std::optional<Integers> expected = naive_line(text, spacing);
            const bool legal = expected && std::ssize(*expected) == count;
            ASSERT_EQ(message.empty(), legal) << testing::PrintToString(text) << ": " << message;
            if (!legal) continue;
            ASSERT_EQ(values, *expected);
            ++accepted;
        }
        EXPECT_GT(accepted, kRounds / 5);
        EXPECT_LT(accepted, kRounds * 4 / 5);
    }
}

}  // namespace toolkit_test
