#include "judge/checker_protocol.hpp"

#include "support/directory.hpp"

namespace executor {
namespace {

// Wrong answer, presentation error, text after the answer, unexpected end.
bool is_testlib_rejection(int status) {
    return status == 1 || status == 2 || status == 4 || status == 8;
}

}  // namespace

Strings CheckerProtocol::prepare(const std::string& input, const std::string& answer,
                                 const std::string& output, const Strings& extra) const {
    empty_directory(feedback_folder_);
    Strings all =
        testlib_ ? Strings{input, output, answer} : Strings{input, answer, feedback_folder_ + '/'};
    all.insert(all.end(), extra.begin(), extra.end());
    return all;
}

void CheckerProtocol::interpret(const CaseResult& run, const std::string& role,
                                CaseResult& result) const {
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

std::string CheckerProtocol::feedback(const char* name) const {
    return read_head(feedback_folder_ + '/' + name, 4096);
}

}  // namespace executor
