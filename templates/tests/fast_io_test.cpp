#include "fast_io.hpp"

#include <cstdint>
#include <cstdio>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "support.hpp"

namespace fast_io_test {

class FastIo : public testing::Test {
protected:
    void SetUp() override { ASSERT_NE(file_, nullptr); }
    void TearDown() override {
        if (file_ != nullptr) std::fclose(file_);
    }

    void restart() { ASSERT_EQ(std::fseek(file_, 0, SEEK_SET), 0); }

    void fill(const std::string& text) {
        std::fwrite(text.data(), 1, text.size(), file_);
        restart();
    }

    // All that was written. The file is then ready to be read again.
    std::string contents() {
        std::string text(std::ftell(file_), ' ');
        restart();
        text.resize(std::fread(text.data(), 1, text.size(), file_));
        restart();
        return text;
    }

    template <class... Integer>
    void check_extremes() {
        const auto both_ends = [](auto zero, auto visit) {
            visit(std::numeric_limits<decltype(zero)>::min());
            visit(std::numeric_limits<decltype(zero)>::max());
        };
        std::string expected;
        rt::FastWriter out(file_);
        const auto write = [&](auto value) {
            out << value << ' ';
            expected += std::to_string(value) + ' ';
        };
        (both_ends(Integer{}, write), ...);
        out.flush();
        EXPECT_EQ(contents(), expected);
        rt::FastReader in(file_);
        const auto read = [&](auto value) { EXPECT_EQ(in.read<decltype(value)>(), value); };
        (both_ends(Integer{}, read), ...);
    }

    std::FILE* file_ = std::tmpfile();
};

TEST_F(FastIo, KeepsTheExtremesOfEveryWidth) {
    check_extremes<std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                   std::uint32_t, std::int64_t, std::uint64_t>();
}

TEST_F(FastIo, KeepsTheExtremesOf128Bits) {
    const __uint128_t highest = ~__uint128_t{0};
    const __int128_t lowest = -static_cast<__int128_t>(highest / 2) - 1;
    rt::FastWriter(file_).line(lowest, highest);
    EXPECT_EQ(contents(),
              "-170141183460469231731687303715884105728 340282366920938463463374607431768211455\n");
    rt::FastReader in(file_);
    EXPECT_TRUE(in.read<__int128_t>() == lowest);
    EXPECT_TRUE(in.read<__uint128_t>() == highest);
}

TEST_F(FastIo, MatchesToStringAcrossManyBuffers) {
    support::Random random(2);
    std::vector<long long> values;
    const std::string long_token = random.word(150'000, "ab\xff");
    std::string expected = long_token;
    for (int i = 0; i < 30'000; ++i) {
        values.push_back(static_cast<long long>(random.bits()) >> i % 64);
        expected += ' ' + std::to_string(values.back());
    }
    rt::FastWriter(file_).line(long_token, values);
    EXPECT_TRUE(contents() == expected + '\n');
    rt::FastReader in(file_);
    EXPECT_TRUE(in.read<std::string>() == long_token);
    EXPECT_EQ(in.read_vector<long long>(values.size()), values);
    EXPECT_TRUE(in.at_end());
}

TEST_F(FastIo, ReadsAnySpacingAndNeedsNoFinalNewline) {
    fill(" \r\n+7\t?x word\r\n-0 007");
    rt::FastReader in(file_);
    int number = 0;
    char letter = 0;
    std::string rest;
    in >> number >> letter >> rest;
    EXPECT_EQ(number, 7);
    EXPECT_EQ(letter, '?');
    EXPECT_EQ(rest, "x");
    EXPECT_EQ(in.read<std::string>(), "word");
    EXPECT_EQ(in.read(), 0);
    EXPECT_FALSE(in.at_end());
    EXPECT_EQ(in.read(), 7);
    EXPECT_TRUE(in.at_end());
}

TEST_F(FastIo, AnEmptyFileIsAtItsEnd) { EXPECT_TRUE(rt::FastReader(file_).at_end()); }

TEST_F(FastIo, WritesLinesWithoutStraySpaces) {
    {
        rt::FastWriter out(file_);
        out.line();
        out.line(std::vector<int>{}, "a", 'b', true, std::vector{1, 2}, std::vector<int>{});
        out << std::string_view("end") << false;
    }
    EXPECT_EQ(contents(), "\na b 1 1 2\nend0");
}

using FastIoDeathTest = FastIo;

TEST_F(FastIoDeathTest, RefusesMissingInput) { EXPECT_ASSERTS(rt::FastReader(file_).read<char>()); }

TEST_F(FastIoDeathTest, RefusesAWordForANumber) {
    fill("-x");
    EXPECT_ASSERTS(rt::FastReader(file_).read());
}

}  // namespace fast_io_test
