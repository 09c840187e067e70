#include "sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace executor {
namespace {

// clang-format off
constexpr int kHarmlessCalls[] = {
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_sendfile, SYS_copy_file_range,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_symlinkat, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_umask,
    SYS_fadvise64, SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_msync, SYS_mincore,
    SYS_madvise, SYS_membarrier, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_execve, SYS_exit, SYS_exit_group,
    SYS_wait4, SYS_waitid, SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname,
    SYS_sysinfo, SYS_getcpu, SYS_getrandom, SYS_sched_yield, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep,
    SYS_nanosleep, SYS_gettimeofday, SYS_getitimer, SYS_setitimer, SYS_timer_create,
    SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_recvfrom, SYS_recvmsg,
    SYS_sendto, SYS_getrlimit, SYS_setrlimit, SYS_sendmsg, SYS_getsockname, SYS_getpeername,
    SYS_getsockopt, SYS_shutdown, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    SYS_signalfd4, SYS_timer_getoverrun, SYS_preadv2, SYS_pwritev2,
#ifdef __x86_64__
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_rmdir,
    SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_wait, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp, SYS_arch_prctl,
#endif
};

// Runtimes try these as a matter of course, and do without. They fail with ENOSYS, unreported.
constexpr int kProbingCalls[] = {
    SYS_get_mempolicy, SYS_set_mempolicy, SYS_mbind, SYS_mlock, SYS_munlock, SYS_capget,
    SYS_getpriority, SYS_getsid, SYS_sched_getattr, SYS_personality, SYS_readahead, SYS_splice,
    SYS_pkey_alloc, SYS_connect,  // the C library looks for a cache of user names
};

// As on a file system that lacks them, which is the one refusal that their callers accept.
constexpr int kUnsupportedCalls[] = {
    SYS_fallocate, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr, SYS_listxattr, SYS_llistxattr,
    SYS_flistxattr, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr,
};

// Harmless where every file but the program's own is mounted read-only.
constexpr int kCallsForTheJail[] = {
    SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_truncate, SYS_fchown, SYS_fchownat,
#ifdef __x86_64__
    SYS_chmod, SYS_chown, SYS_lchown,
#endif
};
constexpr int kLocalSocketCalls[] = {SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_connect};

// Unlisted calls fail with ENOSYS, on which libraries fall back. These get a plainer answer.
constexpr struct { int call; const char* name; } kForbiddenCalls[] = {
    {SYS_socket, "socket"}, {SYS_socketpair, "socketpair"}, {SYS_bind, "bind"},
    {SYS_ptrace, "ptrace"}, {SYS_setsid, "setsid"}, {SYS_setpgid, "setpgid"},
    {SYS_truncate, "truncate"}, {SYS_fchown, "chown"}, {SYS_fchownat, "chown"},
    {SYS_mknodat, "mknod"}, {SYS_shmget, "shmget"}, {SYS_semget, "semget"}, {SYS_msgget, "msgget"},
    {SYS_mq_open, "mq_open"}, {SYS_setpriority, "setpriority"}, {SYS_unshare, "unshare"},
    {SYS_sched_setaffinity, "sched_setaffinity"},
#ifdef __x86_64__
    {SYS_chown, "chown"}, {SYS_lchown, "chown"},
#endif
};

// The first argument of each is a process or thread.
constexpr int kSignalCalls[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo,
};
constexpr int kCallsOnSelfIfZero[] = {
    SYS_prlimit64, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_getpgid,
};
// clang-format on

// Consecutive call numbers that share a rule.
struct CallRange {
    std::uint32_t first_call;
    const FilterCode* rule;
};

#ifdef __x86_64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#else  // on any third architecture the check fails, and with it isolation
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#endif
constexpr std::uint32_t kAllow = SECCOMP_RET_ALLOW, kAsk = 0x7fc00000;  // USER_NOTIF
constexpr std::uint32_t kRefuse = SECCOMP_RET_ERRNO, kAll = ~0U;

sock_filter load(std::uint32_t offset) { return {BPF_LD | BPF_W | BPF_ABS, 0, 0, offset}; }
sock_filter give(std::uint32_t verdict) { return {BPF_RET | BPF_K, 0, 0, verdict}; }
sock_filter jump(int test, std::uint32_t value, std::size_t yes, std::size_t no) {
    return {static_cast<std::uint16_t>(BPF_JMP | BPF_K | test), static_cast<std::uint8_t>(yes),
            static_cast<std::uint8_t>(no), value};
}
void append(FilterCode& code, const FilterCode& more) {
    for (const sock_filter& step : more) code.push_back(step);
}
bool same_verdict(const FilterCode& one, const FilterCode& other) {
    return one.size() == 1 && other.size() == 1 && one[0].k == other[0].k;
}

// `then` if the masked argument is one of the values, else `otherwise`.
FilterCode when(int argument, std::uint32_t mask, std::initializer_list<std::uint32_t> values,
                std::uint32_t then, std::uint32_t otherwise) {
    FilterCode code{load(offsetof(seccomp_data, args) + 8 * argument)};
    if (mask != kAll) code.push_back({BPF_ALU | BPF_AND | BPF_K, 0, 0, mask});
    std::size_t left = values.size();
    for (const std::uint32_t value : values) code.push_back(jump(BPF_JEQ, value, left--, 0));
    append(code, {give(otherwise), give(then)});
    return code;
}

std::vector<FilterCode> rule_for_each_call(FilterOptions options) {
    constexpr int kFirstRecentCall = 424, kCloseRange = 436, kFaccessat2 = 439, kCalls = 441;
    constexpr std::uint32_t kDenied = kRefuse | EPERM, kMissing = kRefuse | ENOSYS;
    // Whoever tries a recent call, such as clone3, is ready for a kernel without it.
    std::vector<FilterCode> rules(kCalls, FilterCode{give(kMissing)});
    for (int call = 0; call < kFirstRecentCall; ++call) rules[call][0] = give(kAsk);
    const auto set = [&](std::span<const int> calls, std::uint32_t verdict) {
        for (const int call : calls) rules[call][0] = give(verdict);
    };
    set(kHarmlessCalls, kAllow);
    set(kProbingCalls, kMissing);
    set(kUnsupportedCalls, kRefuse | EOPNOTSUPP);
    // Mono sets the policy of each thread, and ends if it cannot. This does nothing, and succeeds.
    rules[SYS_sched_setscheduler] = {give(kRefuse)};
    if (options.jailed) set(kCallsForTheJail, kAllow);
    if (options.local_sockets) set(kLocalSocketCalls, kAllow);
    for (const int call : {kFaccessat2, kCloseRange}) rules[call] = {give(kAllow)};
    for (const int call : kCallsOnSelfIfZero) rules[call] = when(0, kAll, {0}, kAllow, kAsk);
    const auto open_rule = [&](int flags) {
        return when(flags, O_ACCMODE | O_CREAT | O_TRUNC, {0}, options.asks_to_read ? kAsk : kAllow,
                    kAsk);
    };
    rules[SYS_openat] = open_rule(2);
#ifdef __x86_64__
    rules[SYS_open] = open_rule(1);
#endif
    rules[SYS_clone] = when(0,
                            CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET |
                                CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP | CLONE_PARENT,
                            {0}, kAsk, kDenied);
    rules[SYS_unshare] = when(0, kAll, {CLONE_FILES}, kAllow, kAsk);
    // A datagram socket could address others; these kinds only reach what they are connected to.
    FilterCode local{load(offsetof(seccomp_data, args)), jump(BPF_JEQ, AF_UNIX, 1, 0), give(kAsk)};
    append(local, when(1, 0xF, {SOCK_STREAM, SOCK_SEQPACKET}, kAllow, kAsk));
    rules[SYS_socket] = rules[SYS_socketpair] = local;
    rules[SYS_setsockopt] = when(2, kAll, {SO_REUSEADDR}, kAllow, kRefuse | ENOPROTOOPT);
    // These would have the kernel signal another process, or stall it.
    rules[SYS_fcntl] = when(1, kAll, {F_SETOWN, F_SETOWN_EX, F_SETLEASE}, kDenied, kAllow);
    rules[SYS_ioctl] =
        when(1, kAll, {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}, kAllow, kRefuse | ENOTTY);
    rules[SYS_prctl] = when(0, kAll, {PR_SET_NAME, PR_GET_NAME}, kAllow, kRefuse | EINVAL);
    return rules;
}

void decide_without_asking(std::vector<FilterCode>& rules) {
    for (int call = 0; call < static_cast<int>(rules.size()); ++call) {
        const bool keeps_data = call == SYS_add_key || call == SYS_keyctl;
        const bool denied = keeps_data || forbidden_call_name(call);
        for (sock_filter& step : rules[call]) {
            if (step.code == give(kAsk).code && step.k == kAsk) {
                step.k = denied ? kRefuse | EPERM : kAllow;
            }
        }
    }
}

// A binary search: on installing a filter the kernel runs it once for every call number.
FilterCode search(std::span<const CallRange> ranges) {
    if (ranges.size() == 1) return *ranges[0].rule;
    const std::size_t half = ranges.size() / 2;
    const FilterCode low = search(ranges.first(half));
    FilterCode code{jump(BPF_JGE, ranges[half].first_call, low.size(), 0)};
    if (low.size() > UINT8_MAX) {
        code = {jump(BPF_JGE, ranges[half].first_call, 0, 1),
                jump(BPF_JA, static_cast<std::uint32_t>(low.size()), 0, 0)};
    }
    append(code, low);
    append(code, search(ranges.subspan(half)));
    return code;
}

}  // namespace

FilterCode syscall_filter(FilterOptions options) {
    std::vector<FilterCode> rules = rule_for_each_call(options);
    if (options.unsupervised) decide_without_asking(rules);
    std::vector<CallRange> ranges;
    for (std::uint32_t call = 0; call < rules.size(); ++call) {
        if (ranges.empty() || !same_verdict(*ranges.back().rule, rules[call])) {
            ranges.push_back({call, &rules[call]});
        }
    }
    FilterCode code{load(offsetof(seccomp_data, arch)), jump(BPF_JEQ, kArchitecture, 1, 0),
                    give(SECCOMP_RET_KILL_PROCESS), load(offsetof(seccomp_data, nr))};
    append(code, search(ranges));
    return code;
}

bool starts_task(int call) {
#ifdef __x86_64__
    if (call == SYS_fork || call == SYS_vfork) return true;
#endif
    return call == SYS_clone;
}

bool names_process(int call) {
    const auto among = [&](std::span<const int> calls) {
        return std::count(calls.begin(), calls.end(), call) != 0;
    };
    return among(kSignalCalls) || among(kCallsOnSelfIfZero);
}

const char* forbidden_call_name(int call) {
    for (const auto& forbidden : kForbiddenCalls) {
        if (forbidden.call == call) return forbidden.name;
    }
    return nullptr;
}

}  // namespace executor
