#include <gtest/gtest.h>

#include <stdexcept>

#include "protocol/request.hpp"
#include "protocol/result.hpp"
#include "support.hpp"

namespace executor::tests {
namespace {

using namespace std::string_literals;

const std::string kBatch = "jobs=2\0solution.argv=/a b\0solution.argv=x=y\0solution.cpu_ms=5\0"s;

TEST(Request, ReadsListsNumbersAndRoles) {
    const Batch batch = parse_batch(kBatch);
    EXPECT_EQ(batch.workers, 2);
    EXPECT_EQ(batch.solution.argv, (Strings{"/a b", "x=y"}));
    EXPECT_EQ(batch.solution.cpu_ms, 5);
    EXPECT_FALSE(batch.checker);
    EXPECT_EQ(parse_job("absolute=1e-06\0text=\0"s).comparison.absolute, 1e-6);
}

TEST(Request, RefusesWhatItDoesNotUnderstand) {
    for (const std::string& extra :
         {"jobs=0\0"s, "jobs=-1\0"s, "jobs=1x\0"s, "job=1\0"s, "jobs=1"s}) {
        EXPECT_THROW(parse_batch(kBatch + extra), std::runtime_error) << extra;
    }
    EXPECT_THROW(parse_job("absolute=nan\0"s), std::runtime_error);
    EXPECT_THROW(parse_job("index=-1\0"s), std::runtime_error);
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
            ASSERT_TRUE(batch.solution && batch.workers >= 1 && batch.solution.cpu_ms >= 0);
            ASSERT_LE(offset, static_cast<off_t>(bytes.size()));
            ++parsed;
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    EXPECT_GT(parsed, 20);
    EXPECT_GT(refused, 20);
}

TEST(Request, GivesEachRoleItsOwnCommand) {
    const Batch batch = parse_batch(
        kBatch +
        "generator.argv=g\0validator.argv=v\0reference.argv=r\0checker.argv=c\0"
        "interactor.argv=i\0checker.memory_kib=7\0readable=/a\0readable=/b\0isolate=1\0"s);
    EXPECT_EQ(batch.generator.argv.at(0) + batch.validator.argv.at(0) + batch.reference.argv.at(0) +
                  batch.checker.argv.at(0) + batch.interactor.argv.at(0),
              "gvrci");
    EXPECT_EQ(batch.checker.memory_kib, 7);
    EXPECT_EQ(batch.solution.memory_kib, Command{}.memory_kib);
    EXPECT_TRUE(batch.isolation.enabled);
    EXPECT_EQ(batch.isolation.readable, (Strings{"/a", "/b"}));
}

TEST(Request, TellsAnEmptyTextFromNone) {
    EXPECT_TRUE(parse_job("text=\0"s).text);
    EXPECT_FALSE(parse_job("").text);
}

TEST(Request, ReadsRecordsInTurnUntilTheEnd) {
    const Fd file = file_with("00000002ab0000000000000001c");
    off_t offset = 0;
    for (const char* record : {"ab", "", "c"}) {
        EXPECT_EQ(read_record(file.get(), offset).value(), record);
    }
    EXPECT_FALSE(read_record(file.get(), offset));
}

TEST(ResultLine, IsValidJsonForAnyBytes) {
    EXPECT_EQ(json_string("a\"\\\n\xff"), R"("a\u0022\u005c\u000a\u00ff")");
}

TEST(ResultLine, LeavesOutWhatIsEmpty) {
    EXPECT_EQ(json_line(7, {}),
              R"({"index":7,"verdict":"AC","cpu_us":0,"wall_us":0,"memory_kib":0})"
              "\n");
}

TEST(ResultLine, HoldsEveryField) {
    const CaseResult result{
        Verdict::WA, {},  "m",  "e",  0,   1,
        2,           3,   true, true, "r", Difference{{"a", "b", 4}, {"c", "d", 5}, 6},
        "i",         "n", "o",  "t",  "s", "x"};
    EXPECT_EQ(json_line(0, result),
              R"({"index":0,"verdict":"WA","cpu_us":1,"wall_us":2,"memory_kib":3,"status":0,)"
              R"("wall_timeout":true,"starved":true,"refused":"r",)"
              R"("message":"m","stderr":"e","input":"i","answer":"n","output":"o",)"
              R"("transcript":"t","score":"s","score_multiplier":"x",)"
              R"("difference":[["a","b",4],["c","d",5],6]})"
              "\n");
}

}  // namespace
}  // namespace executor::tests
