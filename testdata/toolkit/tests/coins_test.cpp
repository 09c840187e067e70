#include "coins.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace coins_test {

using namespace toolkit;

void read(const std::string& text) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    read_coin_case(in);
    in.end();
}

TEST(Coins, EveryShapeIsLegal) {
    Random random(1);
    for (const auto write : {any_coins, small_coins, coins_that_cannot_pay, huge_coins}) {
        for (const long long size : {1, 2, 3, 30, 1001, 1'000'000}) {
            std::stringbuf text;
            std::streambuf* const usual = std::cout.rdbuf(&text);
            write(random, size);
            std::cout.rdbuf(usual);
            EXPECT_NO_THROW(read(text.str())) << text.str();
        }
    }
}

TEST(Coins, RepeatedMissingAndOversizedValuesAreRejected) {
    for (const char* text : {"2 4\n2 2\n", "2 4\n2\n", "1 1000001\n1\n", "1 1\n1000001\n"}) {
        EXPECT_THROW(read(text), ReadError) << text;
    }
}

}  // namespace coins_test
