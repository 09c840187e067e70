// The pieces that the Josephus problems share: what they draw, and what they accept.
#include "rings.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>
#include <string>

namespace rings_test {

using toolkit::Reader;

template <class Read>
bool accepts(const std::string& text, Read read) {
    std::stringbuf stream(text);
    Reader in(stream, toolkit::Spacing::strict);
    try {
        read(in);
        return in.at_end();
    } catch (const toolkit::ReadError&) {
        return false;
    }
}

std::set<long long> values_around_power(long long size) {
    toolkit::Random random(1);
    std::set<long long> values;
    for (int i = 0; i < 100; ++i) values.insert(toolkit::around_power_of_two(random, size));
    return values;
}

TEST(Rings, ValuesAroundAPowerStayWithinTheSize) {
    EXPECT_EQ(values_around_power(1), (std::set<long long>{1}));
    EXPECT_EQ(values_around_power(16), (std::set<long long>{15, 16}));
    EXPECT_EQ(values_around_power(31), (std::set<long long>{15, 16, 17}));
}

TEST(Rings, TheStepIsAtMostTheRing) {
    const auto read = [](Reader& in) { toolkit::read_ring_and_step(in, 9); };
    for (const char* text : {"1 1\n", "9 1\n", "9 9\n"}) EXPECT_TRUE(accepts(text, read)) << text;
    for (const char* text : {"3 4\n", "3 0\n", "10 1\n", "3\n"}) {
        EXPECT_FALSE(accepts(text, read)) << text;
    }
}

TEST(Rings, AListIsBoundedAndEndsWithZero) {
    const auto read = [](Reader& in) { toolkit::read_until_zero(in, {"n", 3, 9}, 2); };
    for (const char* text : {"3\n0\n", "9\n3\n0\n"}) EXPECT_TRUE(accepts(text, read)) << text;
    for (const char* text : {"0\n", "3\n", "3\n2\n0\n", "3\n10\n0\n", "3\n3\n3\n0\n"}) {
        EXPECT_FALSE(accepts(text, read)) << text;
    }
}

}  // namespace rings_test
