#include "substring_texts.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace substring_texts_test {

using namespace toolkit;

std::string ranked(std::string size, std::string shape) {
    std::string name = "generator", seed = "1";
    char* arguments[] = {name.data(), seed.data(), size.data(), shape.data()};
    std::ios::sync_with_stdio(false);  // the first call replaces the buffer of std::cout
    std::stringstream printed;
    std::streambuf* const original = std::cout.rdbuf(printed.rdbuf());
    generate_substring_ranks(4, arguments,
                             [](const std::string& text) -> long long { return std::ssize(text); });
    std::cout.rdbuf(original);
    return printed.str();
}

TEST(SubstringTexts, RanksComeFromTheGivenCount) {
    EXPECT_EQ(ranked("1", "binary").substr(1), "\n1\n");
    EXPECT_EQ(ranked("7", "last").substr(7), "\n7\n");
    EXPECT_EQ(ranked("6", "late-turn"), "aaaaab\n3\n");
}

TEST(SubstringTexts, TextsHaveTheirLengthAndForm) {
    Random random(1);
    for (std::size_t length = 2; length <= 20; ++length) {
        const std::string echo = echoed_text(random, static_cast<long long>(length));
        EXPECT_EQ(echo.size(), length);
        EXPECT_TRUE(echo.ends_with(echo.substr(0, length / 3)));
        const std::string run = most_states_text(random, static_cast<long long>(length));
        EXPECT_NE(run[0], run[1]);
        EXPECT_EQ(run.substr(1), std::string(length - 1, run[1]));
    }
}

TEST(SubstringTexts, TheReaderLimitsTheLength) {
    const auto read = [](std::size_t length) {
        std::stringbuf stream(std::string(length, 'z') + '\n');
        Reader in(stream, Spacing::strict);
        return read_substring_text(in);
    };
    EXPECT_EQ(read(100'000).size(), 100'000U);
    EXPECT_THROW(read(100'001), ReadError);
}

}  // namespace substring_texts_test
