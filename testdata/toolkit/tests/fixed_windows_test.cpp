// Tests of fixed_windows.hpp.
#include "fixed_windows.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace fixed_windows_test {

using namespace toolkit;

template <class Write>
std::string written(const Write& write, long long size) {
    Random random(size);
    std::stringbuf text;
    std::streambuf* const usual = std::cout.rdbuf(&text);
    write(random, size);
    std::cout.rdbuf(usual);
    return text.str();
}

void read(const std::string& text, bool stream) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    stream ? read_stream_case(in) : read_window_case(in, 1);
    in.end();
}

TEST(FixedWindows, EveryWidthAndStreamIsLegal) {
    for (const WindowWidth width : {usual_window, narrow_window, whole_window}) {
        for (const long long size : {1, 2, 7, 100, 101}) {
            EXPECT_NO_THROW(
                read(written(with_maker(window_writer(1, width), extreme_values), size), false));
        }
        for (const StreamMaker make :
             {readable_stream, wide_stream, extreme_stream, rising_stream, falling_stream}) {
            for (const long long size : {1, 2, 7, 101, 10'000'000}) {
                EXPECT_NO_THROW(read(written(stream_writer(make, width), size), true));
            }
        }
    }
}

TEST(FixedWindows, RisingAndFallingStreamsNeverWrapAround) {
    Random random(1);
    for (long long size = 1; size <= 50; ++size) {
        for (const bool rising : {true, false}) {
            auto [x, a, b, c] = (rising ? rising_stream : falling_stream)(random, size);
            for (long long i = 1; i < size; ++i) {
                const long long next = (a * x + b) % c;
                ASSERT_TRUE(rising ? next > x : next < x);
                x = next;
            }
        }
    }
}

TEST(FixedWindows, ALongWindowAndAZeroModulusAreRejected) {
    EXPECT_THROW(read("1 2\n1\n", false), ReadError);
    EXPECT_THROW(read("1 1\n0\n", false), ReadError);
    EXPECT_THROW(read("1 2\n0 0 0 1\n", true), ReadError);
    EXPECT_THROW(read("1 1\n0 0 0 0\n", true), ReadError);
}

}  // namespace fixed_windows_test
