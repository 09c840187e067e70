// Starting, measuring and stopping programs, and clearing up after them.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>

#include "process/output_capture.hpp"
#include "process/process_tree.hpp"
#include "process/run_verdict.hpp"
#include "process/wall_clock.hpp"
#include "support.hpp"
#include "support/directory.hpp"

namespace executor::tests {
namespace {

Reply play(std::initializer_list<std::string_view> steps, const Record& limits = {}) {
    return judge_one(actor("solution", steps) + limits);
}

TEST(Limits, CpuTimeStopsABusyProgram) {
    const Reply reply = play({"spin 60000"}, {"solution.cpu_ms=50"});
    EXPECT_EQ(reply.outcome(), "TLE: used more than 50 ms of CPU time");
    EXPECT_GT(reply.number("cpu_us"), 50'000);
    EXPECT_EQ(reply["status"], "");
}

TEST(Limits, CpuTimeOfAChildCounts) {
    EXPECT_EQ(play({"as-child", "spin 60000"}, {"solution.cpu_ms=50"}).outcome(),
              "TLE: used more than 50 ms of CPU time");
}

TEST(Limits, CpuTimeIsMeasuredWithinTheLimitToo) {
    const Reply reply = play({"spin 30"});
    EXPECT_EQ(reply.outcome(), "AC");
    EXPECT_GE(reply.number("cpu_us"), 29'000);
}

TEST(Limits, WallTimeStopsASleeperEvenWithItsOutputClosed) {
    for (const char* first : {"print 1", "close-output"}) {
        const Reply reply = play({first, "sleep"}, {"solution.wall_ms=50"});
        EXPECT_EQ(reply.outcome(), "TLE: still waiting after 50 ms: asleep, or blocked on input");
        EXPECT_GT(reply.number("wall_us"), 50'000);
        EXPECT_EQ(reply["wall_timeout"], "true");
        EXPECT_EQ(reply["starved"], "");
    }
}

TEST(Limits, CpuTimeOfChildrenThatNobodyWaitsForCounts) {
    const Reply reply = play({"spin-unwaited 400"}, {"solution.cpu_ms=300"});
    EXPECT_EQ(reply.outcome(), "TLE: used more than 300 ms of CPU time");
    EXPECT_EQ(reply["wall_timeout"], "");
}

TEST(WallClock, StandsStillWhileAChildHasWorkAndRunsWhileAllSleep) {
    const TemporaryFolder folder;
    const std::string gate = folder.fifo("gate");
    const ExecutorRun run(actor("solution", {"write-pid " + gate, "as-child", "spin 100000"}),
                          {{}});
    const pid_t parent = std::stoi(read_head(gate, 32));
    const auto members = [&] {
        std::vector<ProcessStatus> found = ProcessTree().descendants();
        std::erase_if(found, [&](const ProcessStatus& one) { return one.group != parent; });
        return found;
    };
    while (members().size() < 2) usleep(1000);
    WallClock clock(now_us());
    const auto look = [&] {
        usleep(10'000);
        clock.look(members(), 0);
    };
    for (int time = 0; time < 5; ++time) look();
    EXPECT_EQ(clock.asleep_us(), 0);
    kill(-parent, SIGSTOP);
    for (int time = 0; time < 5000 && clock.asleep_us() < 50'000; ++time) look();
    EXPECT_GE(clock.asleep_us(), 50'000);
}

TEST(Limits, MemoryThatForkedProcessesShareCountsOnce) {
    const Reply reply =
        play({"touch 40", "children-at-once 3", "nap 300"}, {"solution.memory_kib=65536"});
    EXPECT_EQ(reply.outcome(), "AC");
}

TEST(Limits, AProgramMayRaiseItsStackLimit) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_max != RLIM_INFINITY) GTEST_SKIP() << "the stack has a hard limit";
    EXPECT_EQ(play({"try-raise-stack"})["stderr"], "ok");
}

TEST(Limits, MemoryStopsAProgramThatHoldsTooMuch) {
    EXPECT_EQ(play({"touch 96", "sleep"}, {"solution.memory_kib=65536"}).outcome(),
              "MLE: used more than 64 MiB");
}

TEST(Limits, MemoryIsMeasuredAtItsPeakAndOnlyWhereTouched) {
    const Reply reply = play({"reserve 512", "touch 48"}, {"solution.memory_kib=262144"});
    EXPECT_EQ(reply.outcome(), "AC");
    EXPECT_GT(reply.number("memory_kib"), 44 << 10);  // the kernel's count lags a little
    EXPECT_LT(reply.number("memory_kib"), 96 << 10);
}

TEST(Limits, MemoryOfSeveralProcessesIsAddedUp) {
    EXPECT_EQ(play({"fork", "touch 40", "sleep"}, {"solution.memory_kib=65536"}).outcome(),
              "MLE: used more than 64 MiB");
}

TEST(Limits, TheStackMayGrowToTheMemoryLimit) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    if (stack.rlim_max < 64 << 20) GTEST_SKIP() << "the hard limit on the stack is below 64 MiB";
    EXPECT_EQ(play({"recurse 32768"}).outcome(), "AC");
}

TEST(Limits, OutputMayReachItsLimitButNotPassIt) {
    const Record limit{"solution.output_bytes=1048576"};
    EXPECT_EQ(play({"flood 1048576"}, limit).outcome(), "AC");
    EXPECT_EQ(play({"flood 1048577"}, limit).outcome(), "OLE: printed more than 1 MiB");
    EXPECT_EQ(play({"flood 9000000", "sleep"}, limit).outcome(), "OLE: printed more than 1 MiB");
}

TEST(Limits, StderrIsAbridgedAndNeverBlocks) {
    const Reply reply =
        play({"say start", "flood-stderr 1000000", "say end"}, {"solution.stderr_bytes=6"});
    EXPECT_EQ(reply.outcome(), "AC");
    EXPECT_EQ(reply["stderr"], "startx\n[...]\nxxxend");
}

TEST(Ending, AnExitStatusOrASignalIsARuntimeError) {
    const Reply exited = play({"exit 3"});
    EXPECT_EQ(exited.outcome(), "RE: exit status 3");
    EXPECT_EQ(exited["status"], "3");
    EXPECT_EQ(play({"raise 11"}).outcome(), "RE: killed by SIGSEGV (Segmentation fault)");
}

TEST(Ending, SignalsThatTheWorkerBlocksReachTheProgram) {
    EXPECT_EQ(play({"raise 15"}).outcome(), "RE: killed by signal 15 (Terminated)");
}

TEST(Ending, AChildThatLeftTheGroupIsGoneBeforeTheNextCase) {
    const TemporaryFolder folder;
    const std::string gate = folder.fifo("gate");
    ExecutorRun run(actor("solution", {}),
                    {{"arguments=orphan"}, {"arguments=write-pid " + gate, "arguments=sleep"}});
    ASSERT_NE(read_head(gate, 32), "");
    const Reply reply = run.replies().at(0);
    EXPECT_EQ(reply.outcome(), "AC");
    EXPECT_FALSE(is_alive(static_cast<pid_t>(reply.number("stderr"))));
}

TEST(Spawn, AProgramOrFolderThatIsMissingIsTheJudgesError) {
    const TemporaryFolder folder;
    EXPECT_EQ(judge_one({"solution.argv=" + folder / "none"}).outcome(),
              "JE: cannot start " + folder / "none" + " (exec): No such file or directory");
    EXPECT_EQ(play({}, {"solution.directory=" + folder / "none"}).outcome(),
              "JE: cannot start " + built("actor") + " (chdir): No such file or directory");
}

TEST(Spawn, TheCommandsVariablesOverruleInheritedOnes) {
    EXPECT_EQ(play({"say-variable INHERITED"})["stderr"], "yes");
    EXPECT_EQ(play({"say-variable INHERITED"}, {"solution.environment=INHERITED=no"})["stderr"],
              "no");
}

TEST(Spawn, RunsInTheFolderGiven) {
    const TemporaryFolder folder;
    play({"write made=here"}, {"solution.directory=" + folder.path()});
    EXPECT_EQ(contents(folder / "made"), "here");
}

TEST(RunVerdict, RanksMemoryThenABreachThenCpuTimeThenTheEnding) {
    Command limits;
    limits.cpu_ms = 1;
    limits.memory_kib = 100;
    const auto verdict = [&](long long cpu_us, long long memory_kib, int status, Breach breach) {
        return verdict_name(judge_run(limits, {cpu_us, 0, memory_kib}, status, breach).verdict);
    };
    EXPECT_EQ(verdict(1001, 101, SIGSEGV, Breach::output), "MLE");
    EXPECT_EQ(verdict(1001, 100, SIGSEGV, Breach::output), "OLE");
    EXPECT_EQ(verdict(1001, 100, SIGSEGV, Breach::none), "TLE");
    EXPECT_EQ(verdict(1000, 100, SIGKILL, Breach::wall_time), "TLE");
    EXPECT_EQ(verdict(1000, 100, SIGKILL, Breach::scratch_space), "OLE");
    EXPECT_EQ(verdict(1000, 100, SIGXFSZ, Breach::none), "OLE");
    EXPECT_EQ(verdict(1000, 100, SIGSEGV, Breach::none), "RE");
    EXPECT_EQ(verdict(1000, 100, 0, Breach::none), "AC");
    EXPECT_TRUE(judge_run(limits, {}, SIGKILL, Breach::starvation).starved);
    EXPECT_EQ(judge_run(limits, {0, 0, 101}, 0, Breach::none).message, "used more than 100 KiB");
}

TEST(AbridgedText, IsCutOnlyWhenItIsTooLong) {
    AbridgedText text(2);
    text.append("abcd");
    EXPECT_EQ(text.text(), "abcd");
    text.append("e");
    text.append("f");
    EXPECT_EQ(text.text(), "ab\n[...]\nef");
}

TEST(StdoutCapture, AnEmptyPipeIsClosedOnlyOnceTheProgramHasEnded) {
    Pipe pipe;
    StdoutCapture capture(std::move(pipe.reader));
    char buffer[8];
    EXPECT_EQ(capture.read_ready(buffer, sizeof buffer, true), 0U);
    write_all(pipe.writer.get(), "abc");
    EXPECT_EQ(capture.read_ready(buffer, sizeof buffer, false), 3U);
    EXPECT_EQ(capture.read_ready(buffer, sizeof buffer, false), 0U);
    EXPECT_EQ(capture.fd(), -1);
    EXPECT_EQ(capture.bytes_read(), 3);
}

TEST(ProcessTree, FindsDescendantsAtAnyDepthAndNoOthers) {
    ProcessTree tree;
    EXPECT_TRUE(tree.descendants().empty());
    const TemporaryFolder folder;
    const std::string gate = folder.fifo("gate");
    const ExecutorRun run(actor("solution", {"write-pid " + gate, "sleep"}), {{}});
    const pid_t program = std::stoi(read_head(gate, 32));
    const std::vector<ProcessStatus> found = tree.descendants();
    ASSERT_EQ(found.size(), 3U);  // the executor, its worker and the program
    EXPECT_EQ(found[0].pid, run.pid());
    EXPECT_EQ(found[2].pid, program);
    EXPECT_EQ(found[2].group, program);
    EXPECT_EQ(found[2].threads, 1);
}

TEST(Directory, IsEmptiedHoweverDeepOrLockedAndLinksAreNotFollowed) {
    const TemporaryFolder folder;
    const std::string kept = folder.write("kept", "text");
    const std::string top = folder.folder("top");
    must(symlink(folder.path().c_str(), (top + "/link").c_str()), "symlink");
    const std::string name(200, 'd');
    Fd level = open_file(top);
    for (int depth = 0; depth < 30; ++depth) {  // deeper than a path can name
        must(mkdirat(level.get(), name.c_str(), 0700), "mkdirat");
        Fd inner(must(openat(level.get(), name.c_str(), O_RDONLY), "openat"));
        if (depth > 0) must(fchmod(level.get(), 0), "fchmod");
        level = std::move(inner);
    }
    EXPECT_TRUE(directory_exceeds(top, 1 << 30));  // since it cannot be measured
    empty_directory(top);
    EXPECT_EQ(list_directory(top), Strings{});
    EXPECT_EQ(contents(kept), "text");
}

TEST(Directory, AnEmptyFileCountsAsABlock) {
    const TemporaryFolder folder;
    for (const char* name : {"a", "b", "c"}) folder.write(name, "");
    EXPECT_TRUE(directory_exceeds(folder.path(), 2 * 4096));
    EXPECT_FALSE(directory_exceeds(folder.path(), 1 << 20));
}

}  // namespace
}  // namespace executor::tests
