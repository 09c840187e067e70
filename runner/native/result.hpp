// The outcome of a case, and its form as one line of JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "compare.hpp"

namespace executor {

// SKIP: the input is illegal or beyond the reference, so nothing was judged.
enum class Verdict { AC, WA, TLE, MLE, OLE, RE, JE, SKIP };

struct Result {
    Verdict verdict = Verdict::AC;
    std::string message, stderr_text;
    std::optional<int> status;  // if the program exited by itself
    long long cpu_us = 0, wall_us = 0, memory_kib = 0;
    std::optional<Difference> difference;
    std::string input, answer, output;  // the first bytes of each, for a failure
    std::string transcript, score, score_multiplier;

    void set(Verdict new_verdict, std::string why) {
        verdict = new_verdict;
        message = std::move(why);
    }
};

// Each byte becomes the code point of the same number, so any output is valid JSON.
inline std::string json_string(std::string_view bytes) {
    constexpr std::string_view kHex = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
            quoted += {'\\', 'u', '0', '0', kHex[byte >> 4], kHex[byte & 15]};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

inline std::string json_line(long long index, const Result& result) {
    constexpr std::string_view kNames[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "JE", "SKIP"};
    std::string line = "{\"index\":" + std::to_string(index);
    const auto put = [&](std::string_view key, const std::string& value) {
        line.append(",\"").append(key).append("\":").append(value);
    };
    const auto text = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) put(key, json_string(value));
    };
    const auto excerpt = [](const Excerpt& part) {
        return '[' + json_string(part.before) + ',' + json_string(part.after) + ',' +
               std::to_string(part.line) + ']';
    };
    text("verdict", kNames[static_cast<int>(result.verdict)]);
    put("cpu_us", std::to_string(result.cpu_us));
    put("wall_us", std::to_string(result.wall_us));
    put("memory_kib", std::to_string(result.memory_kib));
    if (result.status) put("status", std::to_string(*result.status));
    text("message", result.message);
    text("stderr", result.stderr_text);
    text("input", result.input);
    text("answer", result.answer);
    text("output", result.output);
    text("transcript", result.transcript);
    text("score", result.score);
    text("score_multiplier", result.score_multiplier);
    if (const auto& difference = result.difference) {
        put("difference", '[' + excerpt(difference->expected) + ',' + excerpt(difference->actual) +
                              ',' + std::to_string(difference->token) + ']');
    }
    return line + "}\n";
}

}  // namespace executor
