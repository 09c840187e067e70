// Where a case gets its input and answer, and how a batch is shared among workers.
#include <gtest/gtest.h>

#include <csignal>

#include "support.hpp"

namespace executor::tests {
namespace {

const Record kEcho = actor("solution", {"echo"});

TEST(Case, OutputIsComparedByTheJobsRules) {
    const TemporaryFolder folder;
    const Record job{"text=1 yes", "answer=" + folder.write("answer", "1 YES\n")};
    const auto replies = judge_all(kEcho, {job, job + Record{"ignore_case=1"}});
    EXPECT_EQ(replies.at(0).outcome(), "WA");
    EXPECT_TRUE(
        replies.at(0).line.ends_with(R"("input":"1 yes","answer":"1 YES\u000a",)"
                                     R"("difference":[["1 ","YES\u000a",1],["1 ","yes",1],2]})"))
        << replies.at(0).line;
    EXPECT_EQ(replies.at(1).outcome(), "AC");
}

TEST(Case, ACrashOutranksAWrongAnswer) {
    EXPECT_EQ(judge_one(actor("solution", {"print 1", "exit 3"}), {"answer=/dev/null"}).outcome(),
              "RE: exit status 3");
}

TEST(Case, AnyStatusLeavesTheVerdictToTheOutput) {
    const TemporaryFolder folder;
    const Record lenient = actor("solution", {"echo", "exit 3"}) + Record{"any_status=1"};
    const Record answer{"answer=" + folder.write("answer", "1\n")};
    const auto replies = judge_all(lenient, {answer + Record{"text=1"}, answer + Record{"text=2"}});
    EXPECT_EQ(replies.at(0).outcome(), "AC");
    EXPECT_EQ(replies.at(1).outcome(), "WA");
}

TEST(Case, ItsDataFilesAreThereForItAlone) {
    const TemporaryFolder folder;
    folder.folder("inner");
    folder.write("inner/data", "7\n");
    const auto replies =
        judge_all(actor("solution", {"inner/data"}, "/bin/cat"),
                  {{"files=" + folder.path(), "answer=" + folder / "inner/data"}, {}});
    EXPECT_EQ(replies.at(0).outcome(), "AC");
    EXPECT_EQ(replies.at(1).outcome(), "RE: exit status 1");
}

TEST(Case, TestFilesAreCleanedOnlyOnRequest) {
    const TemporaryFolder folder;
    const Record job{"input=" + folder.write("input", "\xEF\xBB\xBFin\r\n"), "exact_space=1",
                     "answer=" + folder.write("answer", "in\r")};
    EXPECT_EQ(judge_one(kEcho + Record{"clean_text=1"}, job).outcome(), "AC");
    EXPECT_EQ(judge_one(kEcho, job).outcome(), "WA");
    EXPECT_EQ(contents(folder / "answer"), "in\r");
}

TEST(Case, AMissingFileIsTheJudgesErrorAndTheBatchGoesOn) {
    const TemporaryFolder folder;
    const auto replies = judge_all(kEcho, {{"input=" + folder / "none"}, {}});
    EXPECT_EQ(replies.at(0).outcome(), "JE: " + folder / "none" + ": No such file or directory");
    EXPECT_EQ(replies.at(1).outcome(), "AC");
}

TEST(Case, GeneratedInputTheReferencesAnswerAndTheOutputCanBeSaved) {
    const TemporaryFolder folder;
    const Reply reply =
        judge_one(actor("solution", {"print wrong", "flood 200000"}) + actor("generator", {}) +
                      actor("reference", {"echo", "print 2"}),
                  {"generate=print 1", "save_input=" + folder / "in",
                   "save_answer=" + folder / "ans", "save_output=" + folder / "out"});
    EXPECT_EQ(reply.outcome(), "WA");
    EXPECT_EQ(contents(folder / "in"), "1\n");
    EXPECT_EQ(contents(folder / "ans"), "1\n2\n");
    EXPECT_EQ(contents(folder / "out").size(), 200'006U);  // also what follows the difference
}

TEST(Case, AFailingGeneratorOrReferenceIsTheJudgesError) {
    EXPECT_EQ(judge_one(kEcho + actor("generator", {"say why"}), {"generate=exit 1"}).outcome(),
              "JE: the generator failed: exit status 1\nwhy");
    EXPECT_EQ(judge_one(kEcho, {"generate=1"}).outcome(), "JE: the request names no generator");
    EXPECT_EQ(judge_one(kEcho + actor("reference", {"exit 1"})).outcome(),
              "JE: the reference failed: exit status 1\n");
}

TEST(Case, InputThatTheValidatorRefusesIsSkipped) {
    for (const char* acceptance : {"exit 0", "exit 42"}) {
        const auto replies =
            judge_all(kEcho + actor("validator", {"say why", "hear 1", acceptance}),
                      {{"text=1"}, {"text=2"}});
        EXPECT_EQ(replies.at(0).outcome(), "AC");
        EXPECT_EQ(replies.at(0)["skipped"], "");
        EXPECT_EQ(replies.at(1).outcome(), "SKIP: illegal input: why");
        EXPECT_EQ(replies.at(1)["skipped"], "illegal_input");
    }
}

TEST(Case, InputBeyondTheReferenceIsSkipped) {
    for (const Record& reference :
         {actor("reference", {"exit 77"}),
          actor("reference", {"sleep"}) + Record{"reference.wall_ms=50"},
          actor("reference", {"touch 8"}) + Record{"reference.memory_kib=1024"}}) {
        const Reply reply = judge_one(kEcho + reference);
        EXPECT_EQ(reply.outcome(), "SKIP: beyond the reach of the reference");
        EXPECT_EQ(reply["skipped"], "beyond_reach");
    }
}

TEST(Case, StartsWithEmptyScratchSpace) {
    const auto replies = judge_all(actor("solution", {"try-find left", "write left=1"}), {{}, {}});
    EXPECT_EQ(replies.at(1)["stderr"], std::to_string(ENOENT));
}

TEST(Batch, JudgesEachJobOnceUnderItsOwnIndex) {
    std::vector<Record> jobs;
    for (int index = 0; index < 40; ++index) jobs.push_back({"text=" + std::to_string(index)});
    std::string seen(jobs.size(), '0');
    for (const Reply& reply :
         judge_all(actor("solution", {"say-input"}) + Record{"jobs=4"}, jobs)) {
        EXPECT_EQ(reply["stderr"], reply["index"]);
        ++seen.at(reply.number("index"));
    }
    EXPECT_EQ(seen, std::string(jobs.size(), '1'));
}

TEST(Batch, WorkersRunSideBySide) {
    const TemporaryFolder folder;
    const std::string meeting = folder.fifo("meeting");  // neither end opens without the other
    const auto replies =
        judge_all(actor("solution", {}) + Record{"jobs=2"},
                  {{"arguments=write " + meeting + "=hello"}, {"arguments=say-file " + meeting}});
    EXPECT_EQ(replies.at(0)["stderr"] + replies.at(1)["stderr"], "hello");
}

TEST(Batch, StopsAtAFailureIfAskedButNotAtASkip) {
    const Record batch = actor("solution", {"hear good"}) + actor("validator", {"hear good"});
    const std::vector<Record> jobs{
        {"text=good"}, {"text=illegal"}, {"text=good", "arguments=exit 1"}, {"text=good"}};
    EXPECT_EQ(judge_all(batch, jobs).size(), 4U);
    EXPECT_EQ(judge_all(batch + Record{"stop_at_failure=1"}, jobs).size(), 3U);
}

TEST(Batch, MayHaveNoJobs) { EXPECT_TRUE(judge_all(kEcho + Record{"jobs=3"}, {}).empty()); }

TEST(Batch, ABadRequestEndsItWithTheCause) {
    ExecutorRun no_program({}, {{}});
    EXPECT_EQ(no_program.wait(), 1);
    EXPECT_EQ(no_program.complaint(), "the request names no program\n");

    ExecutorRun bad_job(kEcho, {{}, {"colour=red"}, {}});
    EXPECT_EQ(bad_job.wait(), 1);
    EXPECT_TRUE(bad_job.complaint().starts_with("bad field in the request: colour=red"));
    EXPECT_EQ(bad_job.replies().size(), 1U);
    EXPECT_EQ(bad_job.files_left(), Strings{});
}

// A batch in the middle of a case.
class RunningBatch : public testing::Test {
protected:
    void expect_nothing_left() const {
        EXPECT_FALSE(is_alive(program_));
        EXPECT_FALSE(is_alive(worker_));
        EXPECT_EQ(run_.files_left(), Strings{});
        EXPECT_TRUE(run_.replies().empty());
        EXPECT_EQ(run_.complaint(), "");
    }

    TemporaryFolder folder_;
    ExecutorRun run_{actor("solution", {"write-pid " + folder_.fifo("gate"), "sleep"}), {{}}};
    std::string pids_ = read_head(folder_ / "gate", 32);
    pid_t program_ = std::stoi(pids_), worker_ = std::stoi(pids_.substr(pids_.find(' ')));
};

TEST_F(RunningBatch, AnInterruptEndsEverything) {
    kill(run_.pid(), SIGINT);
    EXPECT_EQ(run_.wait(), 130);
    expect_nothing_left();
}

TEST_F(RunningBatch, AKilledWorkerFailsTheBatch) {
    kill(worker_, SIGKILL);
    EXPECT_EQ(run_.wait(), 1);
    expect_nothing_left();
}

}  // namespace
}  // namespace executor::tests
