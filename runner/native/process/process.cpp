#include "process/process.hpp"

#include <sys/wait.h>

#include <csignal>
#include <utility>

#include "process/process_tree.hpp"
#include "support/directory.hpp"

namespace executor {
namespace {

Pipe pipe_for(const RunContext& context) {
    Pipe pipe;
    if (context.sandbox) context.sandbox->share(pipe.writer);
    return pipe;
}

}  // namespace

Process::Process(const RunContext& context, const Command& command, const Strings& arguments,
                 int input)
    : Process(context, command, arguments, input, pipe_for(context), pipe_for(context)) {}

Process::Process(const RunContext& context, const Command& command, const Strings& arguments,
                 int input, Pipe output, Pipe errors)
    : context_(context),
      command_(command),
      stdout_(std::move(output.reader)),
      stderr_(std::move(errors.reader), command.stderr_bytes),
      child_(spawn(command, arguments, context.scratch, context.sandbox,
                   {input, output.writer.get(), errors.writer.get()})),
      meter_(child_.pid, child_.started_us),
      supervisor_(std::move(child_.listener), child_.pid,
                  context.sandbox ? &context.sandbox->files() : nullptr,
                  [this] { return meter_.count_tasks(); }) {}

Process::~Process() {
    stop();
    if (partner_) partner_->set_partner(nullptr);
}

void Process::pair_with(Process& other) {
    set_partner(&other);
    other.set_partner(this);
}

void Process::wait(pollfd first, pollfd second, pollfd third, pollfd fourth) {
    const auto watch = [](int fd) { return pollfd{fd, POLLIN, 0}; };
    pollfd watched[] = {watch(context_.signals.fd()),
                        watch(stderr_.fd()),
                        watch(supervisor_.fd()),
                        watch(partner_ ? partner_->stderr_.fd() : -1),
                        watch(partner_ ? partner_->supervisor_.fd() : -1),
                        first,
                        second,
                        third,
                        fourth};
    if (poll(watched, std::size(watched), kTickMs) > 0) {
        meter_.note_service();
        if (partner_) partner_->meter_.note_service();
    }
    const bool signalled = watched[0].revents != 0;
    if (signalled) context_.signals.take();
    attend(signalled, watched[1].revents, watched[2].revents);
    if (partner_) partner_->attend(signalled, watched[3].revents, watched[4].revents);
}

std::size_t Process::read_ready(char* buffer, std::size_t capacity) {
    const std::size_t count = stdout_.read_ready(buffer, capacity, running_);
    if (count > 0 && stdout_.bytes_read() > command_.output_bytes) {
        stop(Breach::output);
        stdout_.close();
    }
    return count;
}

std::size_t Process::read(char* buffer, std::size_t capacity) {
    while (running_ || output_fd() >= 0) {
        if (running_) wait({output_fd(), POLLIN, 0});
        if (const std::size_t count = read_ready(buffer, capacity)) return count;
    }
    return 0;
}

const CaseResult& Process::finish(int sink) {
    char buffer[1 << 16];
    while (const std::size_t count = read(buffer, sizeof buffer)) {
        if (sink >= 0) write_all(sink, {buffer, count});
    }
    return result_;
}

// A breach counts even after the end: too much output may still lie in the pipe.
void Process::stop(Breach breach) {
    if (std::exchange(running_, false)) {
        wait_status_ = meter_.kill_and_reap();
        if (!partner_ || !partner_->running_) kill_descendants();
        supervisor_.close();
        stderr_.drain();
        watch_jail_space();
    } else if (breach == Breach::none) {
        return;
    }
    result_ = judge_run(command_, meter_.usage(), wait_status_, breach);
    result_.stderr_text = stderr_.text();
    const bool file_too_large = WIFSIGNALED(wait_status_) && WTERMSIG(wait_status_) == SIGXFSZ;
    const bool filled = scratch_filled_ || file_too_large || breach == Breach::scratch_space;
    result_.refused = context_.sandbox && filled ? "more scratch space" : supervisor_.refused();
}

void Process::set_partner(Process* partner) {
    partner_ = partner;
    meter_.set_partner(partner ? &partner->meter_ : nullptr);
}

void Process::attend(bool signalled, int stderr_events, int supervisor_events) {
    if (!running_) return;
    if (stderr_events != 0) stderr_.read_ready();
    if (supervisor_events & POLLIN) {
        supervisor_.answer_one();
    } else if (supervisor_events != 0) {
        supervisor_.close();
    }
    siginfo_t exited{};
    if (signalled) waitid(P_PID, pid(), &exited, WEXITED | WNOHANG | WNOWAIT);
    if (exited.si_pid != 0) {
        stop();
    } else if (meter_.sample_due()) {
        enforce_limits();
    }
}

void Process::enforce_limits() {
    const bool thorough = meter_.sample(command_);
    watch_jail_space();
    if (meter_.usage().over_memory(command_) || meter_.usage().over_cpu(command_)) {
        stop();
    } else if (meter_.over_wall(command_)) {
        stop(Breach::wall_time);
    } else if (meter_.out_of_patience(command_)) {
        stop(Breach::starvation);
    } else if (thorough && over_scratch_space()) {
        stop(Breach::scratch_space);
    }
}

// There the kernel refuses the write, and tells only the program.
void Process::watch_jail_space() {
    if (!context_.sandbox) return;
    if (const auto& jail = context_.sandbox->jail()) scratch_filled_ |= jail->nearly_full();
}

bool Process::over_scratch_space() const {
    if (!context_.sandbox) return false;
    const long long limit = context_.sandbox->rules().scratch_bytes;
    return directory_exceeds(context_.scratch, limit) ||
           (!command_.directory.empty() && directory_exceeds(command_.directory, limit));
}

}  // namespace executor
