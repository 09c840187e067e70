#include "sandbox/syscall_supervisor.hpp"

#include <sys/syscall.h>

#include <cerrno>

#include "sandbox/syscall_filter.hpp"
#include "support/as_owner.hpp"

namespace executor {
namespace {

// Java tries out the network when it loads its library for files.
bool is_java(pid_t thread) {
    const AsOwnerOf as_program(thread);
    return read_link("/proc/" + std::to_string(thread) + "/exe").ends_with("/bin/java");
}

}  // namespace

void SyscallSupervisor::answer_one() {
    if (const auto question = listener_.receive()) listener_.send(*question, decide(*question));
}

Ruling SyscallSupervisor::decide(const Question& question) {
    const int call = question.call;
    if (starts_task(call)) {
        if (admit_task()) return Ruling::go_ahead();
        return refuse("more than " + std::to_string(kMostTasks) + " processes and threads", EAGAIN);
    }
    if (names_process(call)) return rule_on_target(static_cast<pid_t>(question.arguments[0]));
    if (const FileCall* file_call = find_file_call(call)) {
        return broker_file_call(*files_, *file_call, question, refused_);
    }
    if (call == SYS_socket && is_java(question.thread)) return Ruling::done(EPERM);
    if (const char* name = forbidden_call_name(call)) {
        return refuse(std::string("the system call ") + name, EPERM);
    }
    return refuse("system call " + std::to_string(call), ENOSYS);
}

Ruling SyscallSupervisor::refuse(std::string what, int error) {
    refused_ = std::move(what);
    return Ruling::done(error);
}

bool SyscallSupervisor::admit_task() {
    if (tasks_ >= kMostTasks) tasks_ = count_tasks_();  // ours only ever rises, so take a true one
    if (tasks_ >= kMostTasks) return false;
    ++tasks_;
    return true;
}

// As kill(2) reads its target: 0 is the caller's group, and a negative number names a group.
Ruling SyscallSupervisor::rule_on_target(pid_t target) {
    if (target == 0 || target == -group_) return Ruling::go_ahead();
    const pid_t group = target > 0 ? getpgid(target) : 0;
    if (group == group_) return Ruling::go_ahead();
    if (group < 0) return Ruling::done(ESRCH);  // such as a child that has just ended
    return refuse("a call on another process", EPERM);
}

}  // namespace executor
