// Checkers and interactors, in the Kattis and the testlib protocol.
#include <gtest/gtest.h>

#include "judge/checker_protocol.hpp"
#include "judge/relay.hpp"
#include "support.hpp"

namespace executor::tests {
namespace {

using Steps = std::initializer_list<std::string_view>;

const Record kTestlib{"testlib=1"};

class Checker : public testing::Test {
protected:
    Record batch(Steps checker, Steps solution = {"print out"}) const {
        return actor("solution", solution) + actor("checker", checker) + Record{"checker.argv=--"};
    }
    Reply check(Steps checker, const Record& more = {}) const {
        return judge_one(batch(checker) + more, job_);
    }

    TemporaryFolder folder_;
    Record job_{"text=in ", "answer=" + folder_.write("answer", "ans "), "checker_arguments=extra"};
};

TEST_F(Checker, KattisGetsInputAnswerAndFeedbackFolderWithTheOutputOnStdin) {
    EXPECT_EQ(check({"say-file $1", "say-file $2", "say-input", "say $4", "exit 42"}).outcome(),
              "AC: in ans out\nextra");
}

TEST_F(Checker, KattisRejectsWith43AndTheOutputIsShown) {
    const Reply reply = check({"exit 43"});
    EXPECT_EQ(reply.outcome(), "WA: the checker rejected the output");
    EXPECT_EQ(reply["input"] + reply["answer"] + reply["output"], "in ans out\n");
}

TEST_F(Checker, KattisPrefersTheJudgeMessageThenTheTeamMessageThenStderr) {
    const char* team = "write $3teammessage.txt=team";
    EXPECT_EQ(check({"say e", team, "write $3judgemessage.txt=judge", "exit 43"}).outcome(),
              "WA: judge");
    EXPECT_EQ(check({"say e", team, "exit 43"}).outcome(), "WA: team");
    EXPECT_EQ(check({"say e", "exit 43"}).outcome(), "WA: e");
}

TEST_F(Checker, KattisPassesScoresOn) {
    const Reply reply =
        check({"write $3score.txt=7", "write $3score_multiplier.txt=0.5", "exit 42"});
    EXPECT_EQ(reply["score"], "7");
    EXPECT_EQ(reply["score_multiplier"], "0.5");
}

TEST_F(Checker, FeedbackDoesNotReachTheNextCase) {
    const auto replies =
        judge_all(batch({"try-find $3score.txt", "write $3score.txt=7", "exit 42"}), {job_, job_});
    EXPECT_EQ(replies.at(1)["message"], std::to_string(ENOENT));
}

TEST_F(Checker, ItsStarvationIsPassedOn) {
    CaseResult run;
    run.verdict = Verdict::TLE;
    run.starved = true;
    CaseResult result;
    CheckerProtocol(Batch(), "").interpret(run, "checker", result);
    EXPECT_EQ(result.verdict, Verdict::JE);
    EXPECT_TRUE(result.starved);
}

TEST_F(Checker, AnyOtherEndingIsTheJudgesError) {
    const std::string advice = ", not 42 or 43; if it follows testlib, give --protocol testlib\n";
    EXPECT_EQ(check({}).outcome(), "JE: the checker failed: exit status 0" + advice);
    EXPECT_EQ(check({"say why", "exit 1"}).outcome(),
              "JE: the checker failed: exit status 1" + advice + "why");
    EXPECT_EQ(check({"raise 6"}).outcome(),
              "JE: the checker failed: killed by SIGABRT (Aborted)\n");
    EXPECT_EQ(check({"sleep"}, {"checker.wall_ms=50"})["verdict"], "JE");
    EXPECT_EQ(check({"touch 8", "exit 42"}, {"checker.memory_kib=1024"})["verdict"], "JE");
}

TEST_F(Checker, ThatRanOutOfWallTimeSaysSo) {
    EXPECT_NE(check({"sleep"}, {"checker.wall_ms=50"}).line.find("wall_timeout"),
              std::string::npos);
    EXPECT_EQ(check({"exit 1"}).line.find("wall_timeout"), std::string::npos);
}

TEST_F(Checker, IsNotAskedAboutAProgramThatFailed) {
    EXPECT_EQ(judge_one(batch({"exit 42"}, {"exit 3"}), job_).outcome(), "RE: exit status 3");
}

TEST_F(Checker, TestlibGetsInputOutputAndAnswer) {
    EXPECT_EQ(check({"say-file $1", "say-file $2", "say-file $3", "say $4"}, kTestlib).outcome(),
              "AC: in out\nans extra");
}

TEST_F(Checker, TestlibHasFourRejections) {
    for (const char* ending : {"exit 1", "exit 2", "exit 4", "exit 8"}) {
        EXPECT_EQ(check({"say no", ending}, kTestlib).outcome(), "WA: no") << ending;
    }
    for (const char* ending : {"exit 3", "exit 7", "exit 42"}) {
        EXPECT_EQ(check({ending}, kTestlib)["verdict"], "JE") << ending;
    }
}

TEST_F(Checker, TestlibsPointsAreAShareOfTheFullPoints) {
    const auto share = [&](const char* said, const char* ending) {
        const Reply reply = check({said, ending}, kTestlib + Record{"full_points=200"});
        return reply["verdict"] + ' ' + reply["score_multiplier"];
    };
    EXPECT_EQ(share("say points 50 fair", "exit 7"), "WA 0.25");
    EXPECT_EQ(share("say points so far: 3\npoints 200\n", "exit 7"), "AC ");
    EXPECT_EQ(share("say partially correct (0) none", "exit 0"), "WA ");
    EXPECT_EQ(share("say 5 6 partially correct (0) none", "exit 0"), "WA ");
    EXPECT_EQ(share("say partially correct (3) ", "exit 3"), "WA 0.015");
    EXPECT_EQ(share("say partially correct (7) ", "exit 7"), "WA 0.035");
    EXPECT_EQ(share("say partially correct (100) ", "exit 150"), "WA 0.5");
    EXPECT_EQ(share("say wrong answer got partially correct (1) ", "exit 1"), "WA ");
    for (const char* said : {"say points 201", "say points -1", "say points nan", "say points x"}) {
        EXPECT_EQ(share(said, "exit 7"), "JE ") << said;
    }
}

TEST_F(Checker, WithoutFullPointsOnlyZeroHasAMeaning) {
    EXPECT_EQ(check({"say points 0 ", "exit 7"}, kTestlib)["verdict"], "WA");
    const Reply reply = check({"say points 1 ", "exit 7"}, kTestlib);
    EXPECT_EQ(reply["verdict"], "JE");
    EXPECT_NE(reply["message"].find("--full-points"), std::string::npos);
}

TEST_F(Checker, AScoreOnStdoutIsNoTestlibVerdict) {
    EXPECT_EQ(check({"print 0.0"}, kTestlib)["verdict"], "JE");
    EXPECT_EQ(check({"print 0", "say ok fine"}, kTestlib)["verdict"], "AC");
}

TEST_F(Checker, KattisScoresAreScaledIfAskedAndRefusedIfUnclear) {
    EXPECT_EQ(check({"write $3score.txt=3", "exit 42"}, {"full_points=4"})["score_multiplier"],
              "0.75");
    EXPECT_EQ(check({"write $3score.txt=", "exit 42"})["verdict"], "JE");
    EXPECT_EQ(check({"write $3score_multiplier.txt=0.5", "exit 43"})["verdict"], "JE");
    EXPECT_EQ(check({"write $3score_multiplier.txt=0", "exit 43"})["verdict"], "WA");
}

TEST_F(Checker, SeesTheOutputCleanedIfTheAnswerWas) {
    const Record job{"answer=" + folder_.write("windows", "5\r\n")};
    const Record steps = batch({"say-file $2", "say-input", "exit 42"}, {"print 5\r"});
    EXPECT_EQ(judge_one(steps + Record{"clean_text=1"}, job).outcome(), "AC: 5\n5\n");
}

TEST_F(Checker, MayAskForOnlySoManyPassesAndOnlyAfterAccepting) {
    const Record again = batch({"write $3nextpass.in=more", "exit 42"});
    EXPECT_EQ(judge_one(again, job_)["verdict"], "AC");
    EXPECT_EQ(judge_one(again + Record{"passes=3"}, job_).outcome(),
              "JE: the validator asks for more than 3 passes");
    EXPECT_EQ(check({"write $3nextpass.in=more", "exit 43"}, {"passes=2"}).outcome(),
              "JE: the validator rejected the output, yet wrote nextpass.in");
}

Reply converse(Steps solution, Steps interactor, const Record& more = {}) {
    return judge_one(actor("solution", solution) + actor("interactor", interactor) +
                         Record{"interactor.argv=--"} + more,
                     {"text=secret"});
}

TEST(Interaction, OnlyTheInteractorSeesTheInput) {
    const Reply reply = converse({"hear 1", "print 2", "say-input"},
                                 {"say-file $1", "print 1", "hear 2", "exit 42"});
    EXPECT_EQ(reply.outcome(), "AC: secret");
    EXPECT_EQ(reply["stderr"], "");
    EXPECT_EQ(reply["transcript"], "");
}

TEST(Interaction, ARejectionStopsTheProgramAndShowsTheTranscript) {
    const Reply reply = converse({"hear 1", "print 3", "sleep"}, {"print 1", "hear 2"});
    EXPECT_EQ(reply.outcome(), "WA: the interactor rejected the output");
    EXPECT_EQ(reply["transcript"], "< 1\n> 3\n");
}

TEST(Interaction, ACrashOutranksTheRejectionThatItCauses) {
    EXPECT_EQ(converse({"exit 3"}, {"hear 2"}).outcome(), "RE: exit status 3");
}

TEST(Interaction, AWrongReplyOutranksTheCrashThatFollowsIt) {
    EXPECT_EQ(converse({"print 3", "exit 3"}, {"spin 100", "hear 2"})["verdict"], "WA");
}

TEST(Interaction, LeavingEarlyIsRejected) { EXPECT_EQ(converse({}, {"hear 2"})["verdict"], "WA"); }

TEST(Interaction, ACrashAfterAcceptanceStillCounts) {
    EXPECT_EQ(converse({"count-input", "exit 3"}, {"exit 42"}).outcome(), "RE: exit status 3");
}

TEST(Interaction, WhenBothWaitTheProgramRunsOutOfTime) {
    EXPECT_EQ(converse({"hear 1"}, {"hear 2"}, {"solution.wall_ms=50"})["verdict"], "TLE");
}

TEST(Interaction, AFailingInteractorIsTheJudgesError) {
    EXPECT_EQ(converse({"hear 1"}, {"raise 6"}).outcome(),
              "JE: the interactor failed: killed by SIGABRT (Aborted)\n");
    EXPECT_EQ(converse({}, {"sleep"}, {"interactor.wall_ms=50"})["verdict"], "JE");
}

TEST(Interaction, MegabytesPassEachWay) {
    EXPECT_EQ(converse({"count-input"}, {"flood 2000000", "exit 42"})["stderr"], "2000000");
    EXPECT_EQ(converse({"flood 2000000"}, {"count-input", "exit 42"}).outcome(), "AC: 2000000");
}

TEST(Interaction, TheProgramIsNotChargedForTheInteractorsMemory) {
    const Reply reply = converse({"hear 1"}, {"touch 96", "spin 300", "print 1", "exit 42"},
                                 {"solution.memory_kib=65536"});
    EXPECT_EQ(reply.outcome(), "AC");
}

TEST(Interaction, FollowsTestlibToo) {
    EXPECT_EQ(converse({"print 2"}, {"hear 2"}, kTestlib).outcome(), "AC");
    EXPECT_EQ(converse({"sleep"}, {"say no", "exit 1"}, kTestlib).outcome(), "WA: no");
}

TEST(Interaction, TheCheckerReadsWhatTheInteractorWrote) {
    const Record checker =
        kTestlib + actor("checker", {"say-file $2", "exit 1"}) + Record{"checker.argv=--"};
    EXPECT_EQ(converse({}, {"write $2=record"}, checker).outcome(), "WA: record");
    EXPECT_EQ(converse({}, {"say no", "exit 1"}, checker).outcome(), "WA: no");
    EXPECT_EQ(converse({"exit 3"}, {"write $2=record"}, checker)["verdict"], "RE");
}

TEST(Interaction, PartialPointsNeedAProgramThatEndsWell) {
    const Record scaled = kTestlib + Record{"full_points=2"};
    EXPECT_EQ(converse({"count-input"}, {"say points 1", "exit 7"}, scaled)["score_multiplier"],
              "0.5");
    const Reply crashed = converse({"count-input", "exit 3"}, {"say points 1", "exit 7"}, scaled);
    EXPECT_EQ(crashed["verdict"] + crashed["score_multiplier"], "RE");
}

TEST(Interaction, AFailedProgramsBacklogIsNotWaitedFor) {
    EXPECT_EQ(converse({"flood 2000000"}, {"read-slowly"}, {"solution.wall_ms=50"})["verdict"],
              "TLE");
    EXPECT_EQ(converse({"flood 100000", "exit 3"}, {"read-slowly"})["verdict"], "RE");
}

TEST(Transcript, StartsALineForEachSpeakerAndKeepsOnlyTheEnd) {
    Transcript transcript;
    transcript.record('>', "a");
    transcript.record('>', "b\nc");
    transcript.record('<', "d\n");
    EXPECT_EQ(transcript.text(), "> ab\n> c\n< d\n");
    for (int line = 0; line < 5000; ++line) transcript.record('>', std::to_string(line) + '\n');
    EXPECT_TRUE(transcript.text().starts_with("[...]"));
    EXPECT_TRUE(transcript.text().ends_with("> 4999\n"));
    EXPECT_LT(transcript.text().size(), 5000U);
}

}  // namespace
}  // namespace executor::tests
