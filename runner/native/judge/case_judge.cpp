#include "judge/case_judge.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "compare/compare.hpp"
#include "judge/interaction.hpp"
#include "support/directory.hpp"

namespace executor {
namespace {

constexpr std::size_t kPreview = 1024;

struct Skipped : std::runtime_error {
    Skipped(SkipReason why, const std::string& message, CaseResult run = {})
        : runtime_error(message), reason(why), result(std::move(run)) {}
    SkipReason reason;
    CaseResult result;
};

std::string describe_failure(const std::string& role, const CaseResult& run) {
    return "the " + role + " failed: " + run.message + '\n' + run.stderr_text;
}

std::string path_of(const std::optional<OpenFile>& answer) {
    return answer ? answer->path : "/dev/null";
}

}  // namespace

CaseJudge::CaseJudge(const Batch& batch, const std::string& folder, const SignalWatch& signals)
    : batch_(batch),
      folder_(folder),
      untrusted_{signals, folder + "/scratch"},
      trusted_{signals, folder + "/trusted"},
      protocol_(batch, folder + "/feedback") {
    for (const char* name : {"", "/scratch", "/trusted", "/feedback"}) {
        must(mkdir((folder + name).c_str(), 0711), folder + name);
    }
    if (batch.isolation.enabled) {
        untrusted_.sandbox = &sandbox_.emplace(batch.isolation, folder, untrusted_.scratch);
    }
}

CaseResult CaseJudge::judge(const Job& job) {
    CaseResult result;
    try {
        result = judge_or_throw(job);
    } catch (const Skipped& skipped) {
        result = skipped.result;
        result.set(Verdict::SKIP, skipped.what());
        result.skipped = skipped.reason;
    } catch (const std::exception& error) {
        result.set(Verdict::JE, error.what());
    }
    forget_the_run();
    return result;
}

void CaseJudge::forget_the_run() {
    empty_directory(untrusted_.scratch);
    if (sandbox_) sandbox_->empty_temporary_folders();
}

CaseResult CaseJudge::judge_or_throw(const Job& job) {
    const OpenFile input = obtain_input(job);
    if (!job.save_input.empty()) copy_contents(input.fd.get(), create_file(job.save_input).get());
    if (batch_.validator) validate(input);
    const Answer answer = obtain_answer(job, input);
    CaseResult result = run_passes(job, input, answer);
    if (result.verdict != Verdict::AC) {
        result.input = read_at(input.fd.get(), 0, kPreview);
        if (answer) result.answer = read_at(answer->fd.get(), 0, kPreview);
        if (!job.save_failure.empty()) {
            copy_contents(input.fd.get(), create_file(job.save_failure).get());
        }
    }
    return result;
}

OpenFile CaseJudge::open_test_file(const std::string& path, const char* spare,
                                   bool returns_matter) const {
    OpenFile file{path, open_file(path)};
    if (!batch_.clean_text) return file;
    return cleaned(std::move(file), folder_ + spare, returns_matter);
}

CaseResult CaseJudge::run_trusted(const Command& command, const Strings& arguments,
                                  const std::string& input, int sink) const {
    return Process(trusted_, command, arguments, open_file(input).get()).finish(sink);
}

OpenFile CaseJudge::obtain_input(const Job& job) const {
    if (!job.input.empty()) return open_test_file(job.input, "/input", true);
    const std::string path = folder_ + "/input";
    const Fd file = create_file(path);
    if (job.text) {
        write_all(file.get(), *job.text);
    } else if (!job.generate.empty()) {
        if (!batch_.generator) throw std::runtime_error("the request names no generator");
        const CaseResult made =
            run_trusted(batch_.generator, job.generate, "/dev/null", file.get());
        if (made.verdict != Verdict::AC)
            throw std::runtime_error(describe_failure("generator", made));
    }
    return {path, open_file(path)};
}

// Kattis validators accept with 42, testlib's with 0. The result carries the validator's status
// and stderr, from which the runner tells a rejection from a crash.
void CaseJudge::validate(const OpenFile& input) const {
    CaseResult run = run_trusted(batch_.validator, {}, input.path);
    if (run.status == 42 || run.status == 0) return;
    run.input = read_at(input.fd.get(), 0, kPreview);
    const std::string why = run.stderr_text + (run.status ? "" : run.message);
    throw Skipped(SkipReason::illegal_input, "illegal input: " + why, run);
}

CaseJudge::Answer CaseJudge::obtain_answer(const Job& job, const OpenFile& input) const {
    if (!job.answer.empty()) {
        const bool returns_matter =
            job.comparison.exact_space || batch_.checker || batch_.interactor;
        return open_test_file(job.answer, "/answer", returns_matter);
    }
    if (!batch_.reference) return std::nullopt;
    const std::string path = job.save_answer.empty() ? folder_ + "/answer" : job.save_answer;
    OpenFile answer{path, create_file(path)};
    const CaseResult made = run_trusted(batch_.reference, {}, input.path, answer.fd.get());
    if (made.status == kBeyondReach || made.verdict == Verdict::TLE ||
        made.verdict == Verdict::MLE) {
        throw Skipped(SkipReason::beyond_reach, "beyond the reach of the reference");
    }
    if (made.verdict != Verdict::AC) throw std::runtime_error(describe_failure("reference", made));
    return answer;
}

// The limits hold for each pass, so the result has the most that any of them took.
CaseResult CaseJudge::run_passes(const Job& job, const OpenFile& input, const Answer& answer) {
    const auto run_once = [&](const OpenFile& file) {
        if (!job.files.empty()) copy_directory(job.files, untrusted_.scratch);
        return batch_.interactor ? converse(job, file, answer) : run(job, file, answer);
    };
    if (batch_.checker || batch_.interactor) protocol_.start_case();
    CaseResult result = run_once(input);
    const std::string next = folder_ + "/next-input";
    for (long long pass = 2; batch_.passes > 1 && protocol_.take_next_input(next); ++pass) {
        if (result.verdict == Verdict::WA) {
            throw std::runtime_error("the validator rejected the output, yet wrote nextpass.in");
        }
        if (result.verdict != Verdict::AC) break;
        if (pass > batch_.passes) {
            throw std::runtime_error("the validator asks for more than " +
                                     std::to_string(batch_.passes) + " passes");
        }
        forget_the_run();
        const CaseResult before = std::exchange(result, run_once({next, open_file(next)}));
        result.cpu_us = std::max(result.cpu_us, before.cpu_us);
        result.wall_us = std::max(result.wall_us, before.wall_us);
        result.memory_kib = std::max(result.memory_kib, before.memory_kib);
        if (result.verdict != Verdict::AC) {
            result.message = "pass " + std::to_string(pass) + ": " + result.message;
        }
    }
    return result;
}

CaseResult CaseJudge::converse(const Job& job, const OpenFile& input, const Answer& answer) {
    const std::string record = folder_ + "/output";  // what a testlib interactor tells the checker
    if (batch_.checker) create_file(record);
    const Strings arguments =
        protocol_.arguments(input.path, path_of(answer), record, job.checker_arguments);
    CaseResult result = interact(untrusted_, trusted_, batch_, job, protocol_, arguments);
    if (batch_.checker && result.verdict == Verdict::AC) check(job, input, answer, record, result);
    return result;
}

CaseResult CaseJudge::run(const Job& job, const OpenFile& input, const Answer& answer) {
    const Fd sealed = sandbox_ ? sealed_copy(input.fd.get()) : Fd();
    Process program(untrusted_, batch_.solution, job.arguments,
                    sealed ? sealed.get() : input.fd.get());
    const bool checked = answer && batch_.checker;
    const std::string output_path = job.save_output.empty() ? folder_ + "/output" : job.save_output;
    const Fd saved = checked || !job.save_output.empty() ? create_file(output_path) : Fd();

    std::optional<Difference> difference;
    if (answer && !checked) {
        ByteSource output = [&](char* buffer, std::size_t capacity) {
            const std::size_t count = program.read(buffer, capacity);
            if (saved) write_all(saved.get(), {buffer, count});
            return count;
        };
        // Output that equals the answer file as it was saved must pass.
        if (answer->was_cleaned) output = cleaned(output, job.comparison.exact_space);
        difference = compare(answer->fd.get(), output, job.comparison);
    }
    CaseResult result = program.finish(saved.get());
    if (batch_.any_status && result.verdict == Verdict::RE && result.status) {
        result.set(Verdict::AC, "");
    }
    if (result.verdict != Verdict::AC) return result;
    if (difference) {
        result.verdict = Verdict::WA;
        result.difference = std::move(difference);
    } else if (checked) {
        check(job, input, answer, output_path, result);
    }
    return result;
}

void CaseJudge::check(const Job& job, const OpenFile& input, const Answer& answer,
                      const std::string& output_path, CaseResult& result) const {
    OpenFile output{output_path, open_file(output_path)};
    if (answer && answer->was_cleaned) {
        output = cleaned(std::move(output), folder_ + "/clean-output", true);
    }
    const Strings arguments =
        protocol_.arguments(input.path, path_of(answer), output.path, job.checker_arguments);
    Process checker(trusted_, batch_.checker, arguments, output.fd.get());
    char printed[64];
    const std::size_t count = checker.read(printed, sizeof printed);
    CaseResult run = checker.finish();
    run.output.assign(printed, count);
    protocol_.interpret(run, "checker", result);
    if (result.verdict != Verdict::AC) result.output = read_at(output.fd.get(), 0, kPreview);
}

}  // namespace executor
