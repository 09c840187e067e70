#include "letter_lines.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace letter_lines_test {

using namespace toolkit;

std::string read(const std::string& text) {
    std::stringbuf stream(text);
    Reader in(stream, Spacing::strict);
    return read_letter_line(in, "AB", 3);
}

TEST(LetterLines, ALineIsOneWordWithinTheAlphabetAndTheLength) {
    EXPECT_EQ(read("ABA\n"), "ABA");
    for (const char* text : {"\n", "ABAB\n", "AC\n", "A B\n", "AB"}) {
        EXPECT_THROW(read(text), ReadError) << text;
    }
}

TEST(LetterLines, ChosenLettersDifferAndAnyPairOccurs) {
    Random random(1);
    std::set<std::string> seen;
    for (int i = 0; i < 100; ++i) seen.insert(letters_from(random, "XYZ", 2));
    EXPECT_EQ(seen, (std::set<std::string>{"XY", "XZ", "YX", "YZ", "ZX", "ZY"}));
}

TEST(LetterLines, AShuffledLineKeepsItsLetters) {
    const auto shape =
        shuffled_line([](Random&, long long size) { return std::string(size - 1, 'A') + 'B'; });
    Random random(1);
    std::stringstream printed;
    std::streambuf* const original = std::cout.rdbuf(printed.rdbuf());
    for (int i = 0; i < 50; ++i) shape(random, 3);
    std::cout.rdbuf(original);
    std::set<std::string> seen;
    for (std::string line; std::getline(printed, line);) seen.insert(line);
    EXPECT_EQ(seen, (std::set<std::string>{"AAB", "ABA", "BAA"}));
}

}  // namespace letter_lines_test
