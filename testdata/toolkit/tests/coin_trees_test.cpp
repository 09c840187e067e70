// Tests of coin_trees.hpp: what it writes is legal, and a tree without a coin is not.
#include "coin_trees.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <sstream>

namespace coin_trees_test {

using namespace toolkit;

TEST(CoinTrees, AreReadAsWritten) {
    Random random(1);
    for (long long n = 1; n <= 20; ++n) {
        std::stringbuf text;
        std::streambuf* const screen = std::cout.rdbuf(&text);
        write_coin_tree(random, shallow_tree(random, n), n / 2 + 1);
        std::cout.rdbuf(screen);
        Reader in(text, Spacing::strict);
        EXPECT_NO_THROW(read_coin_tree(in));
        EXPECT_TRUE(in.at_end());
    }
}

TEST(CoinTrees, NeedACoin) {
    std::stringbuf text("2 1\n0 0\n1 2\n1 2\n");
    Reader in(text, Spacing::strict);
    EXPECT_THROW(read_coin_tree(in), ReadError);
}

}  // namespace coin_trees_test
