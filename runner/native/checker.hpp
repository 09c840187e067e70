// How checkers and interactors are called, and what their exit status means.
#pragma once

#include <string>

#include "directory.hpp"
#include "posix.hpp"
#include "result.hpp"

namespace executor {

class CheckerProtocol {
public:
    CheckerProtocol(bool testlib, std::string feedback)
        : testlib_(testlib), feedback_(std::move(feedback)) {}

    Strings arguments(const std::string& input, const std::string& answer,
                      const std::string& output, const Strings& extra) const {
        empty_directory(feedback_);
        Strings all =
            testlib_ ? Strings{input, output, answer} : Strings{input, answer, feedback_ + '/'};
        all.insert(all.end(), extra.begin(), extra.end());
        return all;
    }

    // Puts the verdict of the checker's run into the result of the case.
    void interpret(const Result& run, const std::string& role, Result& result) const {
        std::string said = testlib_ ? run.stderr_text : feedback("judgemessage.txt");
        if (said.empty()) said = feedback("teammessage.txt");
        if (said.empty()) said = run.stderr_text;
        const bool within_limits = run.verdict == Verdict::AC || run.verdict == Verdict::RE;
        const int status = within_limits ? run.status.value_or(-1) : -1;
        if (status == (testlib_ ? 0 : 42)) {
            result.set(Verdict::AC, said);
            result.score = feedback("score.txt");
            result.score_multiplier = feedback("score_multiplier.txt");
        } else if (testlib_ ? is_testlib_rejection(status) : status == 43) {
            result.set(Verdict::WA, said.empty() ? "the " + role + " rejected the output" : said);
        } else {
            std::string why = run.message.empty() ? "exit status 0, not 42 or 43" : run.message;
            if (testlib_ && status == 7) why = "testlib's partial points are not supported";
            result.set(Verdict::JE, "the " + role + " failed: " + why + '\n' + said);
        }
    }

private:
    // Wrong answer, presentation error, text after the answer, unexpected end.
    static bool is_testlib_rejection(int status) {
        return status == 1 || status == 2 || status == 4 || status == 8;
    }

    std::string feedback(const char* name) const { return read_head(feedback_ + '/' + name, 4096); }

    bool testlib_;
    std::string feedback_;
};

}  // namespace executor
