// Tests of string_range_edits.hpp: what is written can be read, and what is illegal cannot.
#include "string_range_edits.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <sstream>
#include <string>

namespace string_range_edits_test {

using namespace toolkit;

void read_edits_text(const std::string& text, long long most) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    read_range_edits(in, most);
    in.end();
}

TEST(StringRangeEdits, WritesLegalInputs) {
    Random random(1);
    for (const RangePicker pick : {mixed_range, first_element_range}) {
        for (long long size = 1; size <= 30; ++size) {
            std::stringbuf text;
            std::streambuf* const console = std::cout.rdbuf(&text);
            range_edits_shape("shape", pick).write(random, size);
            std::cout.rdbuf(console);
            EXPECT_NO_THROW(read_edits_text(text.str(), size));
        }
    }
}

TEST(StringRangeEdits, RejectsIllegalInputs) {
    for (const char* text : {"2 1\nAB\n2 1\n", "2 1\nAB\n1 3\n", "2 1\nAB\n0 1\n", "2 1\nA\n1 1\n",
                             "2 1\nAb\n1 1\n", "3 1\nABC\n1 1\n", "2 0\nAB\n"}) {
        EXPECT_THROW(read_edits_text(text, 2), ReadError) << text;
    }
}

}  // namespace string_range_edits_test
