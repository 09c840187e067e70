#include "request.hpp"

#include <gtest/gtest.h>

#include "clean_text.hpp"
#include "result.hpp"
#include "support.hpp"

namespace {

using namespace executor;
using namespace std::string_literals;

const std::string kBatch = "jobs=2\0solution.argv=/a b\0solution.argv=x=y\0solution.cpu_ms=5\0"s;

TEST(Request, ReadsListsNumbersAndRoles) {
    const Batch batch = parse_batch(kBatch);
    EXPECT_EQ(batch.jobs, 2);
    EXPECT_EQ(batch.solution.argv, (Strings{"/a b", "x=y"}));
    EXPECT_EQ(batch.solution.cpu_ms, 5);
    EXPECT_FALSE(batch.checker);
    EXPECT_EQ(parse_case("absolute=1e-06\0text=\0"s).comparison.absolute, 1e-6);
}

TEST(Request, RefusesWhatItDoesNotUnderstand) {
    for (const std::string& extra :
         {"jobs=0\0"s, "jobs=-1\0"s, "jobs=1x\0"s, "job=1\0"s, "jobs=1"s}) {
        EXPECT_THROW(parse_batch(kBatch + extra), std::runtime_error) << extra;
    }
    EXPECT_THROW(parse_case("absolute=nan\0"s), std::runtime_error);
    EXPECT_THROW(parse_case("index=-1\0"s), std::runtime_error);
    off_t offset = 0;
    EXPECT_THROW(read_record(file_with("00000009short").get(), offset), std::runtime_error);
}

TEST(Request, FuzzEitherParsesWithinBoundsOrThrows) {
    std::mt19937 random(2);
    int parsed = 0;
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string bytes = "000000" + std::to_string(kBatch.size()) + kBatch;
        for (int edits = 1 + round % 3; edits > 0; --edits) {
            bytes.replace(random() % bytes.size(), 1, random_text(random, "0919=.-e\0\xff"s, 2));
        }
        try {
            off_t offset = 0;
            const Batch batch = parse_batch(read_record(file_with(bytes).get(), offset).value());
            ASSERT_TRUE(batch.solution && batch.jobs >= 1 && batch.solution.cpu_ms >= 0);
            ASSERT_LE(offset, static_cast<off_t>(bytes.size()));
            ++parsed;
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    EXPECT_GT(parsed, 20);
    EXPECT_GT(refused, 20);
}

TEST(ResultLine, IsValidJsonForAnyBytes) {
    EXPECT_EQ(json_string("a\"\\\n\xff"), R"("a\u0022\u005c\u000a\u00ff")");
}

TEST(CleanText, UndoesMarksEncodingsAndLineEndsInAnyPieces) {
    const std::string clean = "1 \xea\xb0\x80\n\xf0\x9f\x98\x80\n";
    for (const std::string& saved : {
             "\xef\xbb\xbf\x31 \xea\xb0\x80\r\n\xf0\x9f\x98\x80\r"s,
             "\xff\xfe\x31\0 \0\0\xac\r\0\n\0\x3d\xd8\0\xde\n\0"s,
             "\xfe\xff\0\x31\0 \xac\0\0\n\xd8\x3d\xde\0\0\n"s,
         }) {
        TextCleaner cleaner(detect_encoding(saved));
        std::string converted;
        for (const char& byte : saved) converted += cleaner.convert({&byte, 1});
        EXPECT_EQ(converted, clean);
    }
    EXPECT_EQ(detect_encoding("1\0\n\0"s), Encoding::utf16_little);
    EXPECT_EQ(detect_encoding("12\n"), Encoding::plain);
}

}  // namespace
