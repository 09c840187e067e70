// A running program: waits on its pipes, meter and supervisor, and stops it at a limit.
// When it ends, so does everything that it started.
#pragma once

#include <poll.h>

#include <string>

#include "process/output_capture.hpp"
#include "process/run_verdict.hpp"
#include "process/signals.hpp"
#include "process/spawn.hpp"
#include "process/usage_meter.hpp"
#include "protocol/request.hpp"
#include "protocol/result.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/syscall_supervisor.hpp"

namespace executor {

// What a worker lends to the programs that it runs.
struct RunContext {
    const SignalWatch& signals;
    std::string scratch;
    const Sandbox* sandbox = nullptr;  // none for a trusted program
};

class Process {
public:
    Process(const RunContext& context, const Command& command, const Strings& arguments, int input);
    Process(const Process&) = delete;
    ~Process();

    // Two programs that talk to each other: neither is charged for the other.
    void pair_with(Process& other);

    bool running() const { return running_; }
    pid_t pid() const { return child_.pid; }
    int output_fd() const { return stdout_.fd(); }        // -1 once it is closed
    const CaseResult& result() const { return result_; }  // once it has ended

    // Waits up to a tick for this process, its partner or the given descriptors.
    void wait(pollfd first, pollfd second = {-1, 0, 0}, pollfd third = {-1, 0, 0},
              pollfd fourth = {-1, 0, 0});

    // Output that is ready now; 0 if there is none.
    std::size_t read_ready(char* buffer, std::size_t capacity);
    // More output; 0 once the program has ended and all of it is read.
    std::size_t read(char* buffer, std::size_t capacity);
    // Runs to the end. The output goes to sink, or nowhere if that is -1.
    const CaseResult& finish(int sink = -1);

    void stop(Breach breach = Breach::none);

private:
    Process(const RunContext& context, const Command& command, const Strings& arguments, int input,
            Pipe output, Pipe errors);

    void set_partner(Process* partner);
    void attend(bool signalled, int stderr_events, int supervisor_events);
    void enforce_limits();
    bool over_scratch_space() const;
    void watch_jail_space();

    const RunContext& context_;
    const Command& command_;
    StdoutCapture stdout_;
    StderrCapture stderr_;
    Spawned child_;
    UsageMeter meter_;
    SyscallSupervisor supervisor_;
    Process* partner_ = nullptr;
    bool running_ = true, scratch_filled_ = false;
    int wait_status_ = 0;
    CaseResult result_;
};

}  // namespace executor
