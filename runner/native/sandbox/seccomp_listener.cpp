#include "sandbox/seccomp_listener.hpp"

#include <sys/ioctl.h>

#include <cerrno>

namespace executor {
namespace {

struct KernelReply {
    std::uint64_t id;
    std::int64_t value;
    std::int32_t error;
    std::uint32_t proceeds;
};

struct KernelNewFile {
    std::uint64_t id;
    std::uint32_t flags;
    std::int32_t source, target;
    std::uint32_t target_flags;
};

}  // namespace

std::optional<Question> SeccompListener::receive() const {
    Question question{};
    if (ioctl(fd(), _IOWR('!', 0, Question), &question) != 0) return std::nullopt;
    return question;
}

void SeccompListener::send(const Question& question, const Ruling& answer) const {
    KernelReply reply{question.id, 0, -answer.error, answer.proceeds};
    if (answer.file) {
        const std::uint32_t flags = answer.close_on_exec ? O_CLOEXEC : 0;
        const KernelNewFile file{question.id, 0, answer.file.get(), 0, flags};
        reply.value = ioctl(fd(), _IOW('!', 3, KernelNewFile), &file);
        if (reply.value < 0) reply.error = -errno;
    }
    ioctl(fd(), _IOWR('!', 1, KernelReply), &reply);
}

}  // namespace executor
