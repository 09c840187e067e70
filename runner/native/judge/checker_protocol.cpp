#include "judge/checker_protocol.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "support/directory.hpp"

namespace executor {
namespace {

constexpr int kKattisAccepted = 42, kKattisRejected = 43;
constexpr int kTestlibFailed = 3, kTestlibPoints = 7;

// Wrong answer, presentation error, text after the answer, unexpected end.
bool is_testlib_rejection(int status) {
    return status == 1 || status == 2 || status == 4 || status == 8;
}

std::optional<double> lone_number(const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool more = text.find_first_not_of(" \t\r\n", end - text.c_str()) != std::string::npos;
    return end == text.c_str() || more ? std::nullopt : std::optional(value);
}

std::string shortest_text(double value) {
    char text[32];
    return {text, std::to_chars(std::begin(text), std::end(text), value).ptr};
}

// testlib ends stderr with one line that opens with the outcome. The checker's own remarks may
// come before it, and its message may quote the program.
std::string_view testlib_outcome(std::string_view said) {
    std::string_view outcome;
    for (std::string_view rest = said; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        std::size_t start = std::string_view::npos;
        for (const char* opening : {"ok ", "wrong ", "FAIL ", "points ", "partially correct ("}) {
            if (line.starts_with(opening)) start = 0;
        }
        if (start != 0) start = line.find("partially correct (");
        if (start != std::string_view::npos) outcome = line.substr(start);
    }
    return outcome;
}

// What quitp or _pc gave. _pc(n) exits with n, or 50 + n, so only the text tells it from a verdict.
std::optional<std::string> testlib_points(int status, std::string_view said) {
    constexpr std::string_view kPartial = "partially correct (";
    constexpr std::string_view kPoints = "points ";
    const std::string_view outcome = testlib_outcome(said);
    if (outcome.starts_with(kPartial)) {
        std::string points(outcome.substr(kPartial.size(), outcome.find(')') - kPartial.size()));
        const long number = std::strtol(points.c_str(), nullptr, 10) % 256;
        if (status == number || status == (number + 50) % 256) return points;
    }
    if (status != kTestlibPoints) return std::nullopt;
    if (!outcome.starts_with(kPoints)) {
        throw std::runtime_error("exit status 7, but no line `points N` on stderr");
    }
    const std::string_view rest = outcome.substr(kPoints.size());
    return std::string(rest.substr(0, rest.find(' ')));
}

}  // namespace

void CheckerProtocol::start_case() const { empty_directory(feedback_folder_); }

bool CheckerProtocol::take_next_input(const std::string& path) const {
    return std::rename((feedback_folder_ + "/nextpass.in").c_str(), path.c_str()) == 0;
}

Strings CheckerProtocol::arguments(const std::string& input, const std::string& answer,
                                   const std::string& output, const Strings& extra) const {
    Strings all =
        testlib_ ? Strings{input, output, answer} : Strings{input, answer, feedback_folder_ + '/'};
    all.insert(all.end(), extra.begin(), extra.end());
    return all;
}

void CheckerProtocol::interpret(const CaseResult& run, const std::string& role,
                                CaseResult& result) const {
    const std::string said = message_of(run);
    result.score = result.score_multiplier = "";
    result.wall_timeout = run.wall_timeout;
    result.starved = run.starved;
    try {
        const bool within_limits = run.verdict == Verdict::AC || run.verdict == Verdict::RE;
        if (!within_limits || !run.status) throw std::runtime_error(run.message);
        testlib_ ? read_testlib(run, result) : read_kattis(run, result);
        const bool unexplained = said.empty() && result.verdict == Verdict::WA;
        result.message = unexplained ? "the " + role + " rejected the output" : said;
    } catch (const std::runtime_error& fault) {
        result.set(Verdict::JE, "the " + role + " failed: " + fault.what() + '\n' + said);
        if (run.starved) result.starved = true;  // so that the case gets a second try
    }
}

void CheckerProtocol::read_kattis(const CaseResult& run, CaseResult& result) const {
    const int status = run.status.value_or(-1);
    if (status != kKattisAccepted && status != kKattisRejected) {
        throw std::runtime_error("exit status " + std::to_string(status) +
                                 ", not 42 or 43; if it follows testlib, give --protocol testlib");
    }
    std::string score = score_file("score.txt");
    std::string multiplier = score_file("score_multiplier.txt");
    if (full_points_ && !score.empty() && multiplier.empty()) {
        multiplier = shortest_text(share_of(std::exchange(score, "")));
    }
    if (status == kKattisRejected && !multiplier.empty()) {
        if (lone_number(multiplier) != 0.0) throw std::runtime_error("points with exit status 43");
        multiplier.clear();
    }
    result.verdict = status == kKattisAccepted ? Verdict::AC : Verdict::WA;
    result.score = score;
    result.score_multiplier = multiplier;
}

void CheckerProtocol::read_testlib(const CaseResult& run, CaseResult& result) const {
    const int status = run.status.value_or(-1);
    if (const std::optional<std::string> points = testlib_points(status, run.stderr_text)) {
        const double share = share_of(*points);
        result.verdict = share == 1 ? Verdict::AC : Verdict::WA;
        if (share > 0 && share < 1) result.score_multiplier = shortest_text(share);
    } else if (status == 0) {
        // CMS's checkers, some of them built on a changed testlib.h, always exit with 0.
        const double printed = lone_number(run.output).value_or(-1);
        if (printed >= 0 && printed <= 1 && !testlib_outcome(run.stderr_text).starts_with("ok ")) {
            throw std::runtime_error(
                "it printed a score, as for CMS; testlib gives its verdict "
                "by the exit status");
        }
        result.verdict = Verdict::AC;
    } else if (is_testlib_rejection(status)) {
        result.verdict = Verdict::WA;
    } else if (status == kKattisAccepted || status == kKattisRejected) {
        throw std::runtime_error(run.message + "; if it follows Kattis, give --protocol kattis");
    } else {
        throw std::runtime_error(status == kTestlibFailed ? "it blames the test" : run.message);
    }
}

// Zero is zero on any scale.
double CheckerProtocol::share_of(const std::string& points) const {
    const double value = lone_number(points).value_or(-1);
    if (value == 0) return 0;
    if (!(value > 0)) throw std::runtime_error("it gave the impossible score " + points);
    if (!full_points_) {
        throw std::runtime_error("it gave " + shortest_text(value) +
                                 " points, out of how many? Say so with --full-points, or "
                                 "full_points in problem.yaml");
    }
    if (value > *full_points_) {
        throw std::runtime_error("it gave " + shortest_text(value) +
                                 " points, more than the full " + shortest_text(*full_points_));
    }
    return value / *full_points_;
}

std::string CheckerProtocol::message_of(const CaseResult& run) const {
    std::string said = testlib_ ? "" : feedback("judgemessage.txt");
    if (said.empty() && !testlib_) said = feedback("teammessage.txt");
    return said.empty() ? run.stderr_text : said;
}

std::string CheckerProtocol::feedback(const char* name) const {
    return read_head(feedback_folder_ + '/' + name, 4096);
}

// A file left empty must not pass for none, which means full points.
std::string CheckerProtocol::score_file(const char* name) const {
    if (access((feedback_folder_ + '/' + name).c_str(), F_OK) != 0) return "";
    std::string text = feedback(name);
    if (text.empty()) throw std::runtime_error(std::string(name) + " is empty");
    return text;
}

}  // namespace executor
