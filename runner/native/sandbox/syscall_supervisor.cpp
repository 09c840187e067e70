#include "sandbox/syscall_supervisor.hpp"

#include <linux/seccomp.h>
#include <sys/ioctl.h>

#include <cerrno>

#include "sandbox/syscall_filter.hpp"

namespace executor {

void SyscallSupervisor::answer_one() {
    seccomp_notif question{};
    if (ioctl(fd(), SECCOMP_IOCTL_NOTIF_RECV, &question) != 0) return;
    int refusal = 0;
    if (starts_task(question.data.nr)) {
        refusal = admit_task() ? 0 : EAGAIN;
    } else if (!in_group(static_cast<pid_t>(question.data.args[0]))) {
        refusal = EPERM;
    }
    seccomp_notif_resp reply{question.id, 0, -refusal, 0};
    if (refusal == 0) reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    ioctl(fd(), SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

bool SyscallSupervisor::admit_task() {
    if (tasks_ >= kMostTasks) tasks_ = count_tasks_();  // ours only ever rises, so take a true one
    if (tasks_ >= kMostTasks) return false;
    ++tasks_;
    return true;
}

// As kill(2) reads its target: 0 is the caller's group, and a negative number names a group.
bool SyscallSupervisor::in_group(pid_t target) const {
    return target == 0 || target == -group_ || (target > 0 && getpgid(target) == group_);
}

}  // namespace executor
