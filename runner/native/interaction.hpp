// A dialogue between a program and an interactor. Everything passes through here, which gives the
// transcript, and lets neither side see the other hang up before it is known who failed first.
#pragma once

#include <string>

#include "checker.hpp"
#include "process.hpp"

namespace executor {

class Transcript {
public:
    void record(char speaker, std::string_view said) {
        for (const char letter : said.substr(said.size() - std::min(said.size(), kKept))) {
            const bool line_open = !text_.empty() && text_.back() != '\n';
            if (line_open && speaker != speaker_) text_ += '\n';
            if (!line_open || speaker != speaker_) text_ += {speaker, ' '};
            speaker_ = speaker;
            text_ += letter;
        }
        if (text_.size() > 2 * kKept) text_.replace(0, text_.size() - kKept, "[...]");
    }

    const std::string& text() const { return text_; }

private:
    static constexpr std::size_t kKept = 2048;
    std::string text_;
    char speaker_ = 0;
};

// One direction of the dialogue.
class Relay {
public:
    Relay(Process& from, Fd to, char speaker, Transcript& transcript)
        : from_(from),
          to_(without_blocking(std::move(to))),
          speaker_(speaker),
          transcript_(transcript) {}

    pollfd readable() const { return {has_room() ? from_.output_fd() : -1, POLLIN, 0}; }
    pollfd writable() const { return {pending_.empty() ? -1 : to_.get(), POLLOUT, 0}; }

    void pass() {
        char buffer[1 << 16];
        if (has_room()) {
            const std::string_view said(buffer, from_.read_ready(buffer, sizeof buffer));
            transcript_.record(speaker_, said);
            pending_ += said;
        }
        if (to_ && !pending_.empty()) {
            const ssize_t count = write(to_.get(), pending_.data(), pending_.size());
            if (count > 0) pending_.erase(0, count);
            if (count < 0 && errno != EAGAIN) to_.close();
        }
        if (!to_) pending_.clear();
    }

    bool exhausted() const { return to_ && from_.output_fd() < 0 && pending_.empty(); }
    void hang_up() { to_.close(); }

private:
    bool has_room() const { return pending_.size() < (1 << 18); }

    Process& from_;
    Fd to_;
    char speaker_;
    Transcript& transcript_;
    std::string pending_;
};

// Tells when a process has dealt with all that it was given and only waits.
class IdleWatch {
public:
    bool idle(const Process& process) {
        const auto status = read_status(process.pid());
        if (since_us_ == 0 || !status || status->state != 'S' || status->cpu_us != cpu_us_) {
            since_us_ = now_us();
            cpu_us_ = status ? status->cpu_us : 0;
        }
        return now_us() - since_us_ > 3000LL * Process::kTickMs;
    }

private:
    long long since_us_ = 0, cpu_us_ = 0;
};

inline Result interact(const Place& place, const Place& trusted, const Batch& batch,
                       const Case& test, const CheckerProtocol& protocol,
                       const Strings& judge_arguments) {
    Pipe to_judge;
    Pipe to_solver;
    if (place.sandbox) place.sandbox->share(to_solver.reader);
    Process judge(trusted, batch.interactor, judge_arguments, to_judge.reader.get());
    Process solver(place, batch.solution, test.arguments, to_solver.reader.get());
    solver.pair_with(judge);
    to_judge.reader.close();
    to_solver.reader.close();

    Transcript transcript;
    Relay asks(solver, std::move(to_judge.writer), '>', transcript);
    Relay replies(judge, std::move(to_solver.writer), '<', transcript);
    IdleWatch judge_watch;
    Result ruling;
    bool ruled = false;
    bool solver_left_first = false;
    bool judge_left_first = false;
    while (solver.running() || !ruled) {
        solver.wait(asks.readable(), asks.writable(), replies.readable(), replies.writable());
        asks.pass();
        replies.pass();
        if (!judge.running() && !std::exchange(ruled, true)) {
            protocol.interpret(judge.result(), "interactor", ruling);
            if (ruling.verdict != Verdict::AC) solver.stop();
        }
        if (replies.exhausted() && (ruled || judge_watch.idle(judge))) {
            judge_left_first = !solver_left_first;
            replies.hang_up();
        }
        // After a crash the interactor first gets to rule on what was already said.
        if (!ruled && !solver.running() && asks.exhausted() &&
            (solver.result().verdict == Verdict::AC || judge_watch.idle(judge))) {
            solver_left_first = !judge_left_first;
            asks.hang_up();
        }
    }

    Result result = solver.result();
    const bool ruling_stands = result.verdict == Verdict::AC ||
                               judge.result().verdict == Verdict::TLE ||
                               (ruling.verdict != Verdict::AC && !solver_left_first);
    if (ruling_stands) protocol.interpret(judge.result(), "interactor", result);
    if (result.verdict != Verdict::AC) result.transcript = transcript.text();
    return result;
}

}  // namespace executor
