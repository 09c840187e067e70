// The filter's rules, read by an interpreter; then each guard, on a running program.
#include "sandbox/sandbox.hpp"

#include <gtest/gtest.h>
#include <linux/audit.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "sandbox/jail.hpp"
#include "sandbox/syscall_supervisor.hpp"
#include "support.hpp"

namespace executor::tests {
namespace {

#ifdef __x86_64__
constexpr std::uint32_t kThisArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kThisArchitecture = AUDIT_ARCH_AARCH64;
#endif
constexpr std::uint32_t kAllowed = SECCOMP_RET_ALLOW, kAsked = SECCOMP_RET_USER_NOTIF;

constexpr std::uint32_t refused(int error) { return SECCOMP_RET_ERRNO | error; }

// What the kernel would make of a call.
std::uint32_t ruling(int call, std::uint64_t first = 0, std::uint64_t second = 0,
                     std::uint64_t third = 0, std::uint32_t architecture = kThisArchitecture) {
    static const FilterCode code = syscall_filter({});
    const seccomp_data data{call, architecture, 0, {first, second, third}};
    std::uint32_t value = 0;
    for (std::size_t at = 0;; ++at) {
        switch (const sock_filter& step = code.at(at); step.code) {
            case BPF_LD | BPF_W | BPF_ABS:
                std::memcpy(&value, reinterpret_cast<const char*>(&data) + step.k, sizeof value);
                break;
            case BPF_ALU | BPF_AND:
                value &= step.k;
                break;
            case BPF_JMP | BPF_JA:
                at += step.k;
                break;
            case BPF_JMP | BPF_JEQ:
                at += value == step.k ? step.jt : step.jf;
                break;
            case BPF_JMP | BPF_JGE:
                at += value >= step.k ? step.jt : step.jf;
                break;
            case BPF_RET:
                return step.k;
            default:
                throw std::logic_error("an instruction that this interpreter lacks");
        }
    }
}

TEST(SyscallFilter, AllowsOrdinaryWorkAndRefusesTheRest) {
    for (const int call : {SYS_read, SYS_write, SYS_mmap, SYS_futex, SYS_execve, SYS_exit_group}) {
        EXPECT_EQ(ruling(call), kAllowed) << call;
    }
    for (const int call : {SYS_socket, SYS_ptrace, SYS_setsid, SYS_setpgid, SYS_fchmodat, SYS_bind,
                           SYS_mount, SYS_bpf, SYS_chroot, SYS_process_vm_readv}) {
        EXPECT_EQ(ruling(call), kAsked) << call;
        EXPECT_FALSE(starts_task(call) || names_process(call)) << call;
    }
    EXPECT_EQ(ruling(SYS_connect), refused(ENOSYS));
    EXPECT_EQ(ruling(SYS_fallocate), refused(EOPNOTSUPP));
}

TEST(SyscallFilter, RefusesFutureCallsAndOtherCallingConventions) {
    for (int call = 440; call < 1024; ++call) ASSERT_EQ(ruling(call), refused(ENOSYS)) << call;
    constexpr int kX32 = 0x40000000;
    EXPECT_EQ(ruling(kX32 | SYS_read), refused(ENOSYS));
    EXPECT_EQ(ruling(-1), refused(ENOSYS));
    EXPECT_EQ(ruling(SYS_read, 0, 0, 0, AUDIT_ARCH_I386), SECCOMP_RET_KILL_PROCESS);
}

TEST(SyscallFilter, AsksAboutNewTasksAndOtherProcesses) {
    EXPECT_EQ(ruling(SYS_clone, SIGCHLD), kAsked);
    EXPECT_EQ(ruling(SYS_kill), kAsked);
    EXPECT_EQ(ruling(SYS_tgkill), kAsked);
    EXPECT_EQ(ruling(SYS_prlimit64, 1234), kAsked);
    EXPECT_EQ(ruling(SYS_prlimit64, 0), kAllowed);
    EXPECT_TRUE(starts_task(SYS_clone));
    EXPECT_FALSE(starts_task(SYS_kill));
}

TEST(SyscallFilter, JudgesSomeCallsByTheirArguments) {
    EXPECT_EQ(ruling(SYS_clone, CLONE_NEWUSER | SIGCHLD), refused(EPERM));
    EXPECT_EQ(ruling(SYS_clone, CLONE_PARENT), refused(EPERM));
    EXPECT_EQ(ruling(SYS_unshare, CLONE_FILES), kAllowed);
    EXPECT_EQ(ruling(SYS_unshare, CLONE_FILES | CLONE_NEWNS), kAsked);
    EXPECT_EQ(ruling(SYS_openat, 0, 0, O_RDONLY | O_CLOEXEC), kAllowed);
    EXPECT_EQ(ruling(SYS_openat, 0, 0, O_RDONLY | O_TRUNC | O_CLOEXEC), kAsked);
    EXPECT_EQ(ruling(SYS_socketpair, AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC), kAllowed);
    EXPECT_EQ(ruling(SYS_socketpair, AF_UNIX, SOCK_DGRAM), kAsked);
    EXPECT_EQ(ruling(SYS_socket, AF_INET, SOCK_STREAM), kAsked);
    EXPECT_EQ(ruling(SYS_fcntl, 0, F_GETFL), kAllowed);
    EXPECT_EQ(ruling(SYS_fcntl, 0, F_SETOWN), refused(EPERM));
    EXPECT_EQ(ruling(SYS_ioctl, 0, FIONREAD), kAllowed);
    EXPECT_EQ(ruling(SYS_ioctl, 0, TIOCSTI), refused(ENOTTY));
    EXPECT_EQ(ruling(SYS_prctl, PR_SET_NAME), kAllowed);
    EXPECT_EQ(ruling(SYS_prctl, PR_SET_PDEATHSIG), refused(EINVAL));
}

TEST(SealedCopy, HasTheSameBytesAndCannotChange) {
    const Fd copy = sealed_copy(file_with("input").get());
    EXPECT_EQ(lseek(copy.get(), 0, SEEK_CUR), 0);
    EXPECT_THROW(write_all(copy.get(), "x"), std::runtime_error);
    EXPECT_EQ(ftruncate(copy.get(), 0), -1);
    EXPECT_EQ(contents(copy.get()), "input");
}

TEST(Probe, ReportsWhatTheKernelOffers) {
    ExecutorRun run({}, {}, "--probe");
    EXPECT_EQ(run.wait(), 0);
    EXPECT_EQ(run.replies().at(0).number("landlock"), Landlock::version());
    EXPECT_EQ(run.replies().at(0)["namespaces"], namespaces_allowed() ? "true" : "false");
}

// The parameter says whether namespaces, and so the jail, are used.
class Isolated : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        if (Landlock::version() == 0) GTEST_SKIP() << "this kernel has no Landlock";
        if (jailed() && !namespaces_allowed()) GTEST_SKIP() << "namespaces are not allowed here";
    }

    static bool jailed() { return GetParam(); }

    Record isolated(std::initializer_list<std::string_view> steps) const {
        Record fields{"isolate=1", jailed() ? "namespaces=1" : "namespaces=0",
                      "scratch_bytes=1048576", "readable=" + actor_};
        for (const std::string path : {"/usr", "/lib", "/lib64", "/etc/ld.so.cache"}) {
            if (access(path.c_str(), F_OK) == 0) fields = fields + Record{"readable=" + path};
        }
        return fields + actor("solution", steps, actor_);
    }

    std::string said(const std::string& step, const Record& more = {}) const {
        const Reply reply = judge_one(isolated({step}) + more);
        EXPECT_EQ(reply.outcome(), "AC") << step;
        return reply["stderr"];
    }

    // Also shows that it is isolation that refuses the step.
    void expect_refused(const std::string& step, int error, const Record& more = {}) const {
        EXPECT_EQ(said(step, more), std::to_string(error)) << step;
        EXPECT_EQ(judge_one(actor("solution", {step}))["stderr"], "ok") << step;
    }

    TemporaryFolder folder_;

private:
    // A copy, since the build folder may be closed to the user `nobody`.
    std::string actor_ = folder_.write("actor", contents(built("actor")));
};

INSTANTIATE_TEST_SUITE_P(Sandbox, Isolated, testing::Bool(), [](const auto& test) {
    return std::string(test.param ? "InTheJail" : "WithoutNamespaces");
});

TEST_P(Isolated, AnOrdinaryProgramWorks) {
    const Reply reply =
        judge_one(isolated({"echo", "write note=kept", "say-file note", "try-write /dev/stdout"}),
                  {"text=1 2", "answer=" + folder_.write("answer", "1 2")});
    EXPECT_EQ(reply.outcome(), "AC");
    EXPECT_EQ(reply["stderr"], "keptok");
}

TEST_P(Isolated, ReadsOnlyWhatIsListed) {
    const std::string secret = folder_.write("secret", "42");
    expect_refused("try-read " + secret, jailed() ? ENOENT : EACCES);
    expect_refused("try-read /proc/self/status", EACCES);
    EXPECT_EQ(said("say-file " + secret, {"readable=" + secret}), "42");
}

TEST_P(Isolated, ReadsItsOwnMemoryMapOnlyIfThatIsListed) {
    const Record listed{"readable=/proc/self/maps"};
    expect_refused("try-read /proc/self/maps", EACCES);
    EXPECT_EQ(said("try-read /proc/self/maps", listed), "ok");
    expect_refused("try-read /proc/self/status", EACCES, listed);
    expect_refused("try-read /proc/" + std::to_string(getpid()) + "/maps", EACCES, listed);
}

TEST_P(Isolated, OnlyTheJailHidesThatAFileExists) {
    const std::string found = said("try-find " + folder_.write("secret", ""));
    EXPECT_EQ(found, jailed() ? std::to_string(ENOENT) : "ok");
}

TEST_P(Isolated, WritesOnlyWhereItMay) {
    const std::string open = folder_.folder("open");
    const std::string old = folder_.write("open/old", "");
    const int error = jailed() ? EROFS : EACCES;
    expect_refused("try-write " + old, error, {"readable=" + open});
    expect_refused("try-write " + open + "/new", error, {"readable=" + open});
    EXPECT_EQ(judge_one(isolated({"try-write " + old}))["refused"],
              "a write outside the scratch folder");
    said("write " + open + "/made=text", {"writable=" + open});
    EXPECT_EQ(contents(open + "/made"), "text");
}

TEST_P(Isolated, SetsTheModeOfItsOwnFilesOnly) {
    const std::string other = folder_.write("other", "");
    if (geteuid() == 0) must(chown(other.c_str(), 65534, 65534), other);
    const Record seen{"readable=" + other};
    const std::string error = std::to_string(jailed() ? EROFS : EPERM);
    EXPECT_EQ(said("try-chmod " + other, seen), error);
    EXPECT_EQ(judge_one(isolated({"try-link " + other, "try-chmod link"}) + seen)["stderr"],
              "ok" + error);
    EXPECT_EQ(judge_one(isolated({"write own=", "try-chmod own"}))["stderr"], "ok");
}

TEST_P(Isolated, HasTemporaryFoldersOfItsOwnThatEachCaseFindsEmpty) {
    for (const std::string folder : kTemporaryFolders) {
        const std::string path = folder + folder_.path().substr(folder_.path().rfind('/')) + "-own";
        const Record batch =
            isolated({"try-read " + path, "write " + path + "=x", "say-file " + path});
        for (const Reply& reply : judge_all(batch, {{}, {}})) {
            EXPECT_EQ(reply["stderr"], std::to_string(ENOENT) + "x") << path;
        }
        EXPECT_NE(access(path.c_str(), F_OK), 0);
    }
}

TEST_P(Isolated, ALinkDoesNotLeadOutOfATemporaryFolder) {
    const std::string other = folder_.write("other", "");
    const Reply reply = judge_one(isolated({"try-link " + other, "write /tmp/link=x"}));
    EXPECT_EQ(reply["stderr"], "ok");
    EXPECT_EQ(contents(other), "");
}

TEST_P(Isolated, ReachesOnlyItsOwnLocalSockets) {
    sockaddr_un address{AF_UNIX, {}};
    folder_.path().copy(&address.sun_path[1], sizeof address.sun_path - 2);
    const Fd server(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    must(bind(server.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), "bind");
    must(listen(server.get(), 4), "listen");
    const bool allowed = jailed() && Landlock::scopes_sockets();
    expect_refused("try-connect @" + folder_.path(), allowed ? EPERM : ENOSYS);
    const Reply reply = judge_one(isolated({"try-bind own"}));
    EXPECT_EQ(reply["stderr"], allowed ? "ok" : std::to_string(EPERM));
    EXPECT_EQ(reply["refused"], allowed ? "" : "the system call bind");
}

TEST_P(Isolated, CannotChangeItsInput) {
    EXPECT_EQ(said("try-change-input"), std::to_string(EPERM));
}

TEST_P(Isolated, CannotMakeASocketOrLeaveItsGroup) {
    expect_refused("try-socket", EPERM);
    expect_refused("try-new-session", EPERM);
}

TEST_P(Isolated, SignalsOnlyItsOwnGroup) {
    expect_refused("try-signal-parent", EPERM);
    EXPECT_EQ(said("try-signal-self"), "ok");
}

TEST_P(Isolated, HasABoundOnTasksAtOnceButNotInAll) {
    EXPECT_EQ(said("children-at-once 140"), std::to_string(SyscallSupervisor::kMostTasks - 1));
    EXPECT_EQ(said("children-in-turn 140"), "140");
}

TEST_P(Isolated, InheritsNoVariable) {
    EXPECT_EQ(said("say-variable INHERITED"), "unset");
    EXPECT_EQ(said("say-variable GIVEN", {"solution.environment=GIVEN=yes"}), "yes");
}

TEST_P(Isolated, RootBecomesNobodyAndOthersStayThemselves) {
    const std::string user = said("say-user");
    if (geteuid() == 0 && !jailed() && user == "0") {
        GTEST_SKIP() << "the temporary folder is closed to the user nobody";
    }
    EXPECT_EQ(user, std::to_string(geteuid() == 0 ? 65534 : geteuid()));
}

TEST_P(Isolated, CannotWriteAFileLargerThanItsScratchSpace) {
    EXPECT_EQ(judge_one(isolated({"flood-file 2000000"}))["verdict"], "OLE");
}

TEST_P(Isolated, CannotFillItsScratchSpaceWithManyFiles) {
    const Reply reply = judge_one(isolated({"make-files 8", "sleep"}));
    EXPECT_EQ(reply["refused"], "more scratch space");
    if (jailed()) {
        EXPECT_EQ(reply["status"], std::to_string(ENOSPC));
    } else {
        EXPECT_EQ(reply.outcome(), "OLE: filled its scratch space");
    }
}

TEST_P(Isolated, TalksToAnInteractorThatIsNotIsolated) {
    const std::string secret = folder_.write("secret", "5");
    const Reply reply = judge_one(
        isolated({"try-signal-self", "hear 5", "print 6"}) +
        actor("interactor", {"say-file " + secret, "print 5", "hear 6", "exit 42", "--"}));
    EXPECT_EQ(reply.outcome(), "AC: 5");
    EXPECT_EQ(reply["stderr"], "ok");
}

TEST(SecondUser, KeepsNothingBetweenCasesAndOpensNoSocket) {
    if (geteuid() != 0) GTEST_SKIP() << "only root can become another user";
    const TemporaryFolder folder;
    const std::string secret = folder.write("secret", "42"),
                      left = "/tmp/left-" + std::to_string(getpid());
    must(chmod(secret.c_str(), 0600), secret);
    const Record batch = actor("solution",
                               {"try-read " + secret, "try-socket", "try-read " + left,
                                "write " + left + "=x", "say-file " + left},
                               folder.write("actor", contents(built("actor"))));
    const std::string expected =
        std::to_string(EACCES) + std::to_string(EPERM) + std::to_string(ENOENT) + "x";
    const auto replies = judge_all(batch + Record{"isolate=1", "second_user=1"}, {{}, {}});
    EXPECT_EQ(replies.at(0)["stderr"], expected);
    EXPECT_EQ(replies.at(1)["stderr"], expected);
}

TEST_P(Isolated, AMissingPathStopsTheBatchAndIsNamed) {
    ExecutorRun run(isolated({}) + Record{"readable=" + folder_ / "none"}, {{}});
    EXPECT_EQ(run.wait(), 1);
    EXPECT_EQ(run.complaint(), folder_ / "none" + ": No such file or directory\n");
    EXPECT_TRUE(run.replies().empty());
}

}  // namespace
}  // namespace executor::tests
