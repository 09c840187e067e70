// How checkers and interactors are called, and what their exit status means: Kattis or testlib.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "protocol/request.hpp"
#include "protocol/result.hpp"
#include "support/posix.hpp"

namespace executor {

// Whether the output is worth anything. Part of testlib's points is WA with a multiplier.
inline bool earns_points(const CaseResult& result) {
    return result.verdict == Verdict::AC || !result.score_multiplier.empty();
}

class CheckerProtocol {
public:
    CheckerProtocol(const Batch& batch, std::string feedback_folder)
        : testlib_(batch.testlib),
          full_points_(batch.full_points),
          feedback_folder_(std::move(feedback_folder)) {}

    // Empties the feedback folder, which lasts through the passes of one case.
    void start_case() const;

    Strings arguments(const std::string& input, const std::string& answer,
                      const std::string& output, const Strings& extra) const;

    // Moves the input that the checker left for another pass to path. False if it left none.
    bool take_next_input(const std::string& path) const;

    // Puts the verdict of the checker's run into the result of the case.
    // The run's `output` is the start of what a checker printed.
    void interpret(const CaseResult& run, const std::string& role, CaseResult& result) const;

private:
    // These throw a runtime_error if the checker broke the protocol.
    void read_kattis(const CaseResult& run, CaseResult& result) const;
    void read_testlib(const CaseResult& run, CaseResult& result) const;
    double share_of(const std::string& points) const;

    std::string message_of(const CaseResult& run) const;
    std::string feedback(const char* name) const;
    std::string score_file(const char* name) const;

    bool testlib_;
    std::optional<double> full_points_;
    std::string feedback_folder_;
};

}  // namespace executor
