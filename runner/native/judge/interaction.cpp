#include "judge/interaction.hpp"

#include <utility>

#include "judge/relay.hpp"
#include "process/process_tree.hpp"

namespace executor {
namespace {

// Tells when a process has dealt with all that it was given and only waits.
class IdleWatch {
public:
    bool idle(const Process& process) {
        const auto status = read_status(process.pid());
        if (since_us_ == 0 || !status || status->state != 'S' || status->cpu_us != cpu_us_) {
            since_us_ = now_us();
            cpu_us_ = status ? status->cpu_us : 0;
        }
        return now_us() - since_us_ > 3000LL * kTickMs;
    }

private:
    long long since_us_ = 0, cpu_us_ = 0;
};

// After the program has failed, the interactor gets a while to rule on what was said. If it is
// then still working through the questions, it is sound, and nothing is gained by waiting.
// One that shows no sign of life runs on to its own limit, since it may be the one at fault.
class BacklogWatch {
public:
    bool still_at_work(const Relay& asks, const Relay& replies) {
        constexpr long long kGraceUs = 500'000;
        constexpr int kGraceMoves = 8;  // so that a late start on a busy machine is no backlog
        const long long progress = asks.heard() + replies.said();
        if (since_us_ == 0) since_us_ = now_us();
        const bool moved = std::exchange(progress_, progress) != progress;
        return moved && ++moves_ > kGraceMoves && now_us() - since_us_ > kGraceUs;
    }

private:
    long long since_us_ = 0, progress_ = 0;
    int moves_ = 0;
};

}  // namespace

CaseResult interact(const RunContext& untrusted, const RunContext& trusted, const Batch& batch,
                    const Job& job, const CheckerProtocol& protocol,
                    const Strings& judge_arguments) {
    Pipe to_judge;
    Pipe to_solver;
    if (untrusted.sandbox) untrusted.sandbox->share(to_solver.reader);
    Process judge(trusted, batch.interactor, judge_arguments, to_judge.reader.get());
    Process solver(untrusted, batch.solution, job.arguments, to_solver.reader.get());
    solver.pair_with(judge);
    to_judge.reader.close();
    to_solver.reader.close();

    Transcript transcript;
    Relay asks(solver, std::move(to_judge.writer), '>', transcript);
    Relay replies(judge, std::move(to_solver.writer), '<', transcript);
    IdleWatch judge_watch;
    BacklogWatch backlog;
    CaseResult ruling;
    bool ruled = false;
    bool solver_left_first = false;
    bool judge_left_first = false;
    while (solver.running() || !ruled) {
        solver.wait(asks.readable(), asks.writable(), replies.readable(), replies.writable());
        asks.pass();
        replies.pass();
        if (!judge.running() && !std::exchange(ruled, true)) {
            protocol.interpret(judge.result(), "interactor", ruling);
            if (!earns_points(ruling)) solver.stop();
        }
        if (!ruled && !solver.running() && solver.result().verdict != Verdict::AC &&
            backlog.still_at_work(asks, replies)) {
            judge.stop();
            CaseResult result = solver.result();
            result.transcript = transcript.text();
            return result;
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

    CaseResult result = solver.result();
    const bool ruling_stands = result.verdict == Verdict::AC ||
                               judge.result().verdict == Verdict::TLE ||
                               (!earns_points(ruling) && !solver_left_first);
    if (ruling_stands) protocol.interpret(judge.result(), "interactor", result);
    if (result.verdict != Verdict::AC) result.transcript = transcript.text();
    return result;
}

}  // namespace executor
