#include "protocol/result.hpp"

namespace executor {

std::string_view verdict_name(Verdict verdict) {
    constexpr std::string_view kNames[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "JE", "SKIP"};
    return kNames[static_cast<int>(verdict)];
}

std::string json_string(std::string_view bytes) {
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

std::string json_line(long long index, const CaseResult& result) {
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
    text("verdict", verdict_name(result.verdict));
    if (result.skipped == SkipReason::illegal_input) text("skipped", "illegal_input");
    if (result.skipped == SkipReason::beyond_reach) text("skipped", "beyond_reach");
    put("cpu_us", std::to_string(result.cpu_us));
    put("wall_us", std::to_string(result.wall_us));
    put("memory_kib", std::to_string(result.memory_kib));
    if (result.status) put("status", std::to_string(*result.status));
    if (result.wall_timeout) put("wall_timeout", "true");
    if (result.starved) put("starved", "true");
    text("refused", result.refused);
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
