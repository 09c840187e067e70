// The outcome of a case, and its form as one line of JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace executor {

// SKIP: nothing was judged, for a SkipReason.
enum class Verdict { AC, WA, TLE, MLE, OLE, RE, JE, SKIP };

enum class SkipReason { illegal_input, beyond_reach };

// The text on both sides of a position.
struct Excerpt {
    std::string before, after;
    long long line = 1;
};

struct Difference {
    Excerpt expected, actual;
    long long token = 1;  // within the expected line
};

struct CaseResult {
    Verdict verdict = Verdict::AC;
    std::optional<SkipReason> skipped;
    std::string message, stderr_text;
    std::optional<int> status;  // if the program exited by itself
    long long cpu_us = 0, wall_us = 0, memory_kib = 0;
    bool wall_timeout = false;  // stopped by the clock, not by its CPU time
    bool starved = false;       // and it was not seen to sleep that time away
    std::string refused;        // by isolation
    std::optional<Difference> difference;
    std::string input, answer, output;  // the first bytes of each, for a failure
    std::string transcript, score, score_multiplier;

    void set(Verdict new_verdict, std::string why) {
        verdict = new_verdict;
        message = std::move(why);
    }
};

std::string_view verdict_name(Verdict verdict);

// Each byte becomes the code point of the same number, so any output is valid JSON.
std::string json_string(std::string_view bytes);

std::string json_line(long long index, const CaseResult& result);

}  // namespace executor
