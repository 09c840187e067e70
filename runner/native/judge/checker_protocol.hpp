// How checkers and interactors are called, and what their exit status means: Kattis or testlib.
#pragma once

#include <string>
#include <utility>

#include "protocol/result.hpp"
#include "support/posix.hpp"

namespace executor {

class CheckerProtocol {
public:
    CheckerProtocol(bool testlib, std::string feedback_folder)
        : testlib_(testlib), feedback_folder_(std::move(feedback_folder)) {}

    // Empties the feedback folder, and returns the checker's arguments.
    Strings prepare(const std::string& input, const std::string& answer, const std::string& output,
                    const Strings& extra) const;

    // Puts the verdict of the checker's run into the result of the case.
    void interpret(const CaseResult& run, const std::string& role, CaseResult& result) const;

private:
    std::string feedback(const char* name) const;

    bool testlib_;
    std::string feedback_folder_;
};

}  // namespace executor
