// Judges one case: gets its input and answer, runs the program, decides the verdict.
#pragma once

#include <optional>
#include <string>

#include "compare/clean_text.hpp"
#include "judge/checker_protocol.hpp"
#include "process/process.hpp"
#include "protocol/request.hpp"
#include "protocol/result.hpp"
#include "sandbox/sandbox.hpp"

namespace executor {

class CaseJudge {
public:
    // A reference program exits with this on an input that is too large for it.
    static constexpr int kBeyondReach = 77;

    // Makes folder, and keeps its files there.
    CaseJudge(const Batch& batch, const std::string& folder, const SignalWatch& signals);

    // A failure of anything but the solution is the verdict JE. Throws only Interrupted.
    CaseResult judge(const Job& job);

private:
    using Answer = std::optional<OpenFile>;

    CaseResult judge_or_throw(const Job& job);
    OpenFile open_test_file(const std::string& path, const char* spare, bool returns_matter) const;
    CaseResult run_trusted(const Command& command, const Strings& arguments,
                           const std::string& input, int sink = -1) const;
    OpenFile obtain_input(const Job& job) const;
    void validate(const OpenFile& input) const;
    Answer obtain_answer(const Job& job, const OpenFile& input) const;
    CaseResult run_passes(const Job& job, const OpenFile& input, const Answer& answer);
    void forget_the_run();
    CaseResult converse(const Job& job, const OpenFile& input, const Answer& answer);
    CaseResult run(const Job& job, const OpenFile& input, const Answer& answer);
    void check(const Job& job, const OpenFile& input, const Answer& answer,
               const std::string& output_path, CaseResult& result) const;

    const Batch& batch_;
    std::string folder_;
    RunContext untrusted_, trusted_;
    CheckerProtocol protocol_;
    std::optional<Sandbox> sandbox_;
};

}  // namespace executor
