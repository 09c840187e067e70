// What the runner asks for. A request is a file of records: the batch, then one for each case.
// A record is its length as 8 decimal digits, then `key=value` fields, each ended by a NUL.
// A repeated key makes a list.
#pragma once

#include <charconv>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "posix.hpp"

namespace executor {

inline constexpr std::size_t kLengthDigits = 8;

struct Program {
    Strings argv, environment;
    std::string directory;  // the scratch folder unless given
    long long cpu_ms = 10'000, wall_ms = 20'000;
    long long memory_kib = 1 << 21, output_bytes = 1 << 30, stderr_bytes = 2048;

    explicit operator bool() const { return !argv.empty(); }
};

struct Isolation {
    bool enabled = false, namespaces = false;
    Strings readable, writable;
    long long scratch_bytes = 64 << 20;
};

struct Batch {
    long long jobs = 1;
    bool stop_at_failure = false;
    bool clean_text = false;  // undo BOM, UTF-16 and CRLF in test files
    bool testlib = false;     // else the Kattis protocol
    Program solution, generator, validator, reference, checker, interactor;
    Isolation isolation;  // of the solution alone
};

struct Comparison {
    bool ignore_case = false, exact_space = false;
    std::optional<double> absolute, relative;
};

struct Case {
    long long index = 0;
    // The input is a file, literal text, or what the generator prints; else it is empty.
    std::string input;
    std::optional<std::string> text;
    Strings generate;
    // Without an answer the reference program gives one; with neither, any output passes.
    std::string answer;
    Strings arguments, checker_arguments;
    Comparison comparison;
    std::string save_input, save_answer, save_output;
};

template <class Number>
Number parse_number(std::string_view text, Number most) {
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc{} || end != text.end() || !(value >= 0 && value <= most)) {
        throw std::runtime_error("bad number in the request: " + std::string(text.substr(0, 40)));
    }
    return value;
}

// One field of a record. Each `into` stores the value if the key matches.
class Field {
public:
    Field(std::string_view key, std::string_view value) : key_(key), value_(value) {}

    bool strip(std::string_view prefix) {
        if (!key_.starts_with(prefix)) return false;
        key_.remove_prefix(prefix.size());
        return true;
    }

    template <class Target>
    bool into(std::string_view key, Target& target) const {
        if (key == key_) store(target);
        return key == key_;
    }

private:
    void store(std::string& target) const { target = value_; }
    void store(std::optional<std::string>& target) const { target = value_; }
    void store(Strings& target) const { target.emplace_back(value_); }
    void store(bool& target) const { target = parse_number(value_, 1) == 1; }
    void store(long long& target) const { target = parse_number(value_, 1LL << 44); }
    void store(std::optional<double>& target) const { target = parse_number(value_, 1e300); }

    std::string_view key_, value_;
};

template <class Take>
void parse_fields(std::string_view record, Take take) {
    while (!record.empty()) {
        const std::size_t end = record.find('\0');
        const std::size_t equals = record.find('=');
        if (end == std::string_view::npos || equals > end ||
            !take(Field(record.substr(0, equals), record.substr(equals + 1, end - equals - 1)))) {
            throw std::runtime_error("bad field in the request: " +
                                     std::string(record.substr(0, 40)));
        }
        record.remove_prefix(end + 1);
    }
}

inline bool take_program(Field field, std::string_view role, Program& program) {
    return field.strip(role) &&
           (field.into("argv", program.argv) || field.into("environment", program.environment) ||
            field.into("directory", program.directory) || field.into("cpu_ms", program.cpu_ms) ||
            field.into("wall_ms", program.wall_ms) ||
            field.into("memory_kib", program.memory_kib) ||
            field.into("output_bytes", program.output_bytes) ||
            field.into("stderr_bytes", program.stderr_bytes));
}

inline Batch parse_batch(std::string_view record) {
    Batch batch;
    Isolation& isolation = batch.isolation;
    parse_fields(record, [&](const Field& field) {
        return field.into("jobs", batch.jobs) || field.into("clean_text", batch.clean_text) ||
               field.into("testlib", batch.testlib) || field.into("isolate", isolation.enabled) ||
               field.into("namespaces", isolation.namespaces) ||
               field.into("readable", isolation.readable) ||
               field.into("writable", isolation.writable) ||
               field.into("scratch_bytes", isolation.scratch_bytes) ||
               field.into("stop_at_failure", batch.stop_at_failure) ||
               take_program(field, "solution.", batch.solution) ||
               take_program(field, "generator.", batch.generator) ||
               take_program(field, "validator.", batch.validator) ||
               take_program(field, "reference.", batch.reference) ||
               take_program(field, "checker.", batch.checker) ||
               take_program(field, "interactor.", batch.interactor);
    });
    if (!batch.solution) throw std::runtime_error("the request names no program");
    if (batch.jobs < 1 || batch.jobs > 1024) throw std::runtime_error("jobs must be 1 to 1024");
    return batch;
}

inline Case parse_case(std::string_view record) {
    Case test;
    parse_fields(record, [&](const Field& field) {
        return field.into("index", test.index) || field.into("input", test.input) ||
               field.into("answer", test.answer) || field.into("text", test.text) ||
               field.into("generate", test.generate) || field.into("arguments", test.arguments) ||
               field.into("checker_arguments", test.checker_arguments) ||
               field.into("ignore_case", test.comparison.ignore_case) ||
               field.into("exact_space", test.comparison.exact_space) ||
               field.into("absolute", test.comparison.absolute) ||
               field.into("relative", test.comparison.relative) ||
               field.into("save_input", test.save_input) ||
               field.into("save_answer", test.save_answer) ||
               field.into("save_output", test.save_output);
    });
    return test;
}

// The record at offset, which moves past it; nothing at the end of the file.
inline std::optional<std::string> read_record(int fd, off_t& offset) {
    const std::string digits = read_at(fd, offset, kLengthDigits);
    if (digits.empty()) return std::nullopt;
    const auto length = parse_number<std::size_t>(digits, 1 << 24);
    std::string record = read_at(fd, offset + static_cast<off_t>(kLengthDigits), length);
    if (digits.size() < kLengthDigits || record.size() < length) {
        throw std::runtime_error("the request is cut short");
    }
    offset += static_cast<off_t>(kLengthDigits + length);
    return record;
}

}  // namespace executor
