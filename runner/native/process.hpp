// A running program under its limits. When it ends, so does everything that it started.
#pragma once

#include <poll.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "directory.hpp"
#include "process_tree.hpp"
#include "result.hpp"
#include "signals.hpp"
#include "spawn.hpp"

namespace executor {

// Where a worker runs a program.
struct Place {
    const Signals& signals;
    std::string scratch;
    const Sandbox* sandbox = nullptr;
};

// Keeps the start and the end of a long text.
class Abridged {
public:
    explicit Abridged(std::size_t part) : part_(part) {}

    void append(std::string_view more) {
        text_ += more;
        if (text_.size() <= 2 * part_) return;
        text_.erase(part_, text_.size() - 2 * part_);
        cut_ = true;
    }

    std::string text() const {
        return cut_ ? text_.substr(0, part_) + "\n[...]\n" + text_.substr(part_) : text_;
    }

private:
    std::size_t part_;
    std::string text_;
    bool cut_ = false;
};

class Process {
public:
    static constexpr int kTickMs = 10;

    Process(const Place& place, const Program& program, const Strings& arguments, int input)
        : place_(place), program_(program), stderr_text_(program.stderr_bytes) {
        Pipe output;
        Pipe errors;
        if (place.sandbox) {
            place.sandbox->share(output.writer);
            place.sandbox->share(errors.writer);
        }
        output_ = without_blocking(std::move(output.reader));
        errors_ = without_blocking(std::move(errors.reader));
        Launch launch(program, arguments, place.scratch, place.sandbox);
        started_us_ = measured_us_ = now_us();
        child_ = launch.start({input, output.writer.get(), errors.writer.get()});
    }
    Process(const Process&) = delete;
    ~Process() {
        stop();
        if (partner_) partner_->partner_ = nullptr;
    }

    // Two programs that talk to each other: neither is charged for the other.
    void pair_with(Process& other) {
        partner_ = &other;
        other.partner_ = this;
    }

    bool running() const { return running_; }
    pid_t pid() const { return child_.pid; }
    int output_fd() const { return output_.get(); }  // -1 once it is closed
    const Result& result() const { return result_; }

    // Waits up to a tick for this process, its partner or the given descriptors.
    void wait(pollfd first, pollfd second = {-1, 0, 0}, pollfd third = {-1, 0, 0},
              pollfd fourth = {-1, 0, 0}) {
        const auto watch = [](int fd) { return pollfd{fd, POLLIN, 0}; };
        pollfd watched[] = {watch(place_.signals.fd()),
                            watch(errors_.get()),
                            watch(child_.listener.get()),
                            watch(partner_ ? partner_->errors_.get() : -1),
                            watch(partner_ ? partner_->child_.listener.get() : -1),
                            first,
                            second,
                            third,
                            fourth};
        poll(watched, std::size(watched), kTickMs);
        const bool signalled = watched[0].revents != 0;
        if (signalled) place_.signals.take();
        attend(signalled, watched[1].revents, watched[2].revents);
        if (partner_) partner_->attend(signalled, watched[3].revents, watched[4].revents);
    }

    // Output that is ready now; 0 if there is none.
    std::size_t read_ready(char* buffer, std::size_t capacity) {
        const ssize_t count = output_ ? ::read(output_.get(), buffer, capacity) : -1;
        if (count == 0 || (count < 0 && !running_)) output_.close();
        if (count <= 0) return 0;
        if (output_bytes_ < kLargeOutput && output_bytes_ + count >= kLargeOutput) {
            fcntl(output_.get(), F_SETPIPE_SZ, 1 << 20);
        }
        output_bytes_ += count;
        if (output_bytes_ > program_.output_bytes) {
            breach(Verdict::OLE, "printed more than " + mebibytes(program_.output_bytes >> 10));
            output_.close();
        }
        return count;
    }

    // More output; 0 once the program has ended and all of it is read.
    std::size_t read(char* buffer, std::size_t capacity) {
        while (running_ || output_) {
            if (running_) wait({output_.get(), POLLIN, 0});
            if (const std::size_t count = read_ready(buffer, capacity)) return count;
        }
        return 0;
    }

    // Runs to the end. The output goes to sink, or nowhere if that is -1.
    const Result& finish(int sink = -1) {
        char buffer[1 << 16];
        while (const std::size_t count = read(buffer, sizeof buffer)) {
            if (sink >= 0) write_all(sink, {buffer, count});
        }
        return result_;
    }

    void stop() {
        if (!std::exchange(running_, false)) return;
        result_.wall_us = now_us() - started_us_;
        kill(-pid(), SIGKILL);
        kill(pid(), SIGKILL);
        int status = 0;
        long long cpu_us = reap(pid(), status).value_or(0);
        for (int ignored = 0; const auto more = reap(-pid(), ignored);) cpu_us += *more;
        result_.cpu_us = std::max(result_.cpu_us, cpu_us);
        if (!partner_ || !partner_->running_) kill_descendants();
        child_.listener.close();
        while (read_errors()) continue;
        errors_.close();
        result_.stderr_text = stderr_text_.text();
        conclude(status);
    }

private:
    static constexpr long long kLargeOutput = 1 << 18;
    static constexpr long long kMostTasks = 128;  // of an isolated program
    static constexpr int kTicksPerCensus = 4;
    static constexpr int kLongestWait = 10;  // in wall limits, however busy the machine

    static std::string mebibytes(long long kib) {
        return kib % 1024 == 0 ? std::to_string(kib / 1024) + " MiB" : std::to_string(kib) + " KiB";
    }

    std::optional<long long> reap(pid_t who, int& status) {
        rusage usage{};
        if (wait4(who, &status, __WALL, &usage) < 0) return std::nullopt;
        result_.memory_kib = std::max<long long>(result_.memory_kib, usage.ru_maxrss);
        return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000LL +
               usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    }

    bool read_errors() {
        char buffer[1 << 14];
        const ssize_t count = errors_ ? ::read(errors_.get(), buffer, sizeof buffer) : -1;
        if (count == 0) errors_.close();
        if (count > 0) stderr_text_.append({buffer, static_cast<std::size_t>(count)});
        return count > 0;
    }

    void attend(bool signalled, int error_events, int listener_events) {
        if (!running_) return;
        if (error_events != 0) read_errors();
        if (listener_events & POLLIN) {
            Sandbox::answer(child_.listener.get(), pid(), [&] { return room_for_task(); });
        } else if (listener_events != 0) {
            child_.listener.close();
        }
        siginfo_t exited{};
        if (signalled) waitid(P_PID, pid(), &exited, WEXITED | WNOHANG | WNOWAIT);
        if (exited.si_pid != 0) {
            stop();
        } else if (now_us() - measured_us_ >= kTickMs * 1000LL) {
            measure();
        }
    }

    std::vector<ProcessStatus> family() {
        std::vector<ProcessStatus> members = census_.descendants();
        std::erase_if(members, [&](const ProcessStatus& member) {
            return partner_ && member.group == partner_->pid();
        });
        return members;
    }

    bool room_for_task() {
        if (tasks_ >= kMostTasks) {  // the count only ever rises, so take a true one
            tasks_ = 0;
            for (const ProcessStatus& member : family()) tasks_ += std::max(member.threads, 1LL);
        }
        if (tasks_ >= kMostTasks) return false;
        ++tasks_;
        return true;
    }

    void measure() {
        const bool whole_family = has_children_ || ++ticks_ % kTicksPerCensus == 0;
        std::vector<ProcessStatus> members;
        if (whole_family) {
            members = family();
            has_children_ = members.size() > 1;
        } else if (const auto status = read_status(pid())) {
            members.push_back(*status);
        }
        long long cpu_us = 0;
        long long memory_kib = 0;
        for (const ProcessStatus& member : members) {
            cpu_us += member.cpu_us;
            memory_kib += member.memory_kib;
        }
        result_.cpu_us = std::max(result_.cpu_us, cpu_us);
        result_.memory_kib = std::max(result_.memory_kib, memory_kib);
        measured_us_ = now_us();
        if (over_memory() || over_cpu()) {
            stop();
        } else if (over_wall()) {
            breach(Verdict::TLE, "still waiting after " + std::to_string(program_.wall_ms) +
                                     " ms: asleep, or blocked on input");
        } else if (whole_family && over_disk()) {
            breach(Verdict::OLE, "filled its scratch space");
        }
    }

    bool over_memory() const { return result_.memory_kib > program_.memory_kib; }
    bool over_cpu() const { return result_.cpu_us > program_.cpu_ms * 1000; }

    // Time spent queueing for a core, or on the partner's turn, is not the program's fault.
    bool over_wall() const {
        const long long elapsed = measured_us_ - started_us_;
        const long long limit = program_.wall_ms * 1000;
        if (elapsed <= limit) return false;
        long long excused = waited_for_core_us(pid());
        if (partner_) excused += partner_->result_.cpu_us + waited_for_core_us(partner_->pid());
        return elapsed - excused > limit || elapsed > kLongestWait * limit;
    }

    bool over_disk() const {
        if (!place_.sandbox) return false;
        const Isolation& rules = place_.sandbox->rules();
        return directory_exceeds(place_.scratch, rules.scratch_bytes) ||
               (!program_.directory.empty() &&
                directory_exceeds(program_.directory, rules.scratch_bytes));
    }

    void breach(Verdict verdict, std::string why) {
        stop();
        if (result_.verdict != Verdict::MLE) result_.set(verdict, std::move(why));
    }

    void conclude(int status) {
        if (WIFEXITED(status)) result_.status = WEXITSTATUS(status);
        if (over_memory()) {
            result_.set(Verdict::MLE, "used more than " + mebibytes(program_.memory_kib));
        } else if (over_cpu()) {
            result_.set(Verdict::TLE,
                        "used more than " + std::to_string(program_.cpu_ms) + " ms of CPU time");
        } else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ) {
            result_.set(Verdict::OLE, "wrote a file larger than its scratch space");
        } else if (WIFSIGNALED(status)) {
            result_.set(Verdict::RE, "killed by " + signal_name(WTERMSIG(status)));
        } else if (result_.status != 0) {
            result_.set(Verdict::RE, "exit status " + std::to_string(WEXITSTATUS(status)));
        }
    }

    const Place& place_;
    const Program& program_;
    Spawned child_;
    Fd output_, errors_;
    Process* partner_ = nullptr;
    Census census_;
    Abridged stderr_text_;
    Result result_;
    long long started_us_ = 0, measured_us_ = 0, ticks_ = 0, output_bytes_ = 0, tasks_ = 1;
    bool running_ = true, has_children_ = false;
};

}  // namespace executor
