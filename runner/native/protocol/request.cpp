#include "protocol/request.hpp"

#include <charconv>
#include <stdexcept>

namespace executor {
namespace {

constexpr std::size_t kLengthDigits = 8;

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

bool take_command(Field field, std::string_view role, Command& command) {
    return field.strip(role) &&
           (field.into("argv", command.argv) || field.into("environment", command.environment) ||
            field.into("directory", command.directory) || field.into("cpu_ms", command.cpu_ms) ||
            field.into("wall_ms", command.wall_ms) ||
            field.into("memory_kib", command.memory_kib) ||
            field.into("output_bytes", command.output_bytes) ||
            field.into("stderr_bytes", command.stderr_bytes));
}

}  // namespace

std::optional<std::string> read_record(int fd, off_t& offset) {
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

Batch parse_batch(std::string_view record) {
    Batch batch;
    Isolation& isolation = batch.isolation;
    parse_fields(record, [&](const Field& field) {
        return field.into("jobs", batch.workers) || field.into("clean_text", batch.clean_text) ||
               field.into("testlib", batch.testlib) || field.into("passes", batch.passes) ||
               field.into("any_status", batch.any_status) ||
               field.into("full_points", batch.full_points) ||
               field.into("isolate", isolation.enabled) ||
               field.into("namespaces", isolation.namespaces) ||
               field.into("second_user", isolation.second_user) ||
               field.into("readable", isolation.readable) ||
               field.into("writable", isolation.writable) ||
               field.into("scratch_bytes", isolation.scratch_bytes) ||
               field.into("stop_at_failure", batch.stop_at_failure) ||
               take_command(field, "solution.", batch.solution) ||
               take_command(field, "generator.", batch.generator) ||
               take_command(field, "validator.", batch.validator) ||
               take_command(field, "reference.", batch.reference) ||
               take_command(field, "checker.", batch.checker) ||
               take_command(field, "interactor.", batch.interactor);
    });
    if (!batch.solution) throw std::runtime_error("the request names no program");
    if (batch.workers < 1 || batch.workers > 1024)
        throw std::runtime_error("jobs must be 1 to 1024");
    return batch;
}

Job parse_job(std::string_view record) {
    Job job;
    parse_fields(record, [&](const Field& field) {
        return field.into("index", job.index) || field.into("input", job.input) ||
               field.into("answer", job.answer) || field.into("text", job.text) ||
               field.into("generate", job.generate) || field.into("arguments", job.arguments) ||
               field.into("checker_arguments", job.checker_arguments) ||
               field.into("ignore_case", job.comparison.ignore_case) ||
               field.into("exact_space", job.comparison.exact_space) ||
               field.into("absolute", job.comparison.absolute) ||
               field.into("relative", job.comparison.relative) || field.into("files", job.files) ||
               field.into("save_input", job.save_input) ||
               field.into("save_answer", job.save_answer) ||
               field.into("save_output", job.save_output) ||
               field.into("save_failure", job.save_failure);
    });
    return job;
}

}  // namespace executor
