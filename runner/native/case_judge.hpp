// Judges one case: gets its input and answer, runs the program, decides the verdict.
#pragma once

#include <optional>
#include <string>

#include "checker.hpp"
#include "clean_text.hpp"
#include "compare.hpp"
#include "interaction.hpp"
#include "process.hpp"

namespace executor {

class CaseJudge {
public:
    // A reference program exits with this on an input that is too large for it.
    static constexpr int kBeyondReach = 77;

    CaseJudge(const Batch& batch, const std::string& folder, const Signals& signals)
        : batch_(batch),
          folder_(folder),
          place_{signals, folder + "/scratch"},
          trusted_{signals, folder + "/trusted"},
          protocol_(batch.testlib, folder + "/feedback") {
        for (const char* name : {"", "/scratch", "/trusted", "/feedback"}) {
            must(mkdir((folder + name).c_str(), 0711), folder + name);
        }
        if (batch.isolation.enabled) {
            place_.sandbox = &sandbox_.emplace(batch.isolation, folder, place_.scratch);
        }
    }

    Result judge(const Case& test) {
        Result result;
        try {
            result = judge_or_throw(test);
        } catch (const Skipped& skipped) {
            result.set(Verdict::SKIP, skipped.what());
        } catch (const std::exception& error) {
            result.set(Verdict::JE, error.what());
        }
        empty_directory(place_.scratch);
        return result;
    }

private:
    static constexpr std::size_t kPreview = 1024;

    struct Skipped : std::runtime_error {
        using runtime_error::runtime_error;
    };

    Result judge_or_throw(const Case& test) {
        const OpenFile input = obtain_input(test);
        if (!test.save_input.empty())
            copy_contents(input.fd.get(), create_file(test.save_input).get());
        if (batch_.validator) validate(input);
        const std::optional<OpenFile> answer = obtain_answer(test, input);
        Result result =
            batch_.interactor ? converse(test, input, answer) : run(test, input, answer);
        if (result.verdict != Verdict::AC) {
            result.input = read_at(input.fd.get(), 0, kPreview);
            if (answer) result.answer = read_at(answer->fd.get(), 0, kPreview);
        }
        return result;
    }

    OpenFile open_test_file(const std::string& path, const char* spare, bool returns_matter) const {
        OpenFile file{path, open_file(path)};
        if (!batch_.clean_text) return file;
        return cleaned(std::move(file), folder_ + spare, returns_matter);
    }

    Result run_trusted(const Program& program, const Strings& arguments, const std::string& input,
                       int sink = -1) const {
        return Process(trusted_, program, arguments, open_file(input).get()).finish(sink);
    }

    static std::string describe(const std::string& role, const Result& run) {
        return "the " + role + " failed: " + run.message + '\n' + run.stderr_text;
    }

    OpenFile obtain_input(const Case& test) const {
        if (!test.input.empty()) return open_test_file(test.input, "/input", true);
        const std::string path = folder_ + "/input";
        const Fd file = create_file(path);
        if (test.text) {
            write_all(file.get(), *test.text);
        } else if (!test.generate.empty()) {
            if (!batch_.generator) throw std::runtime_error("the request names no generator");
            const Result made =
                run_trusted(batch_.generator, test.generate, "/dev/null", file.get());
            if (made.verdict != Verdict::AC) throw std::runtime_error(describe("generator", made));
        }
        return {path, open_file(path)};
    }

    // Kattis validators accept with 42, testlib's with 0.
    void validate(const OpenFile& input) const {
        const Result check = run_trusted(batch_.validator, {}, input.path);
        if (check.status != 42 && check.status != 0) {
            throw Skipped("illegal input: " + check.stderr_text);
        }
    }

    std::optional<OpenFile> obtain_answer(const Case& test, const OpenFile& input) const {
        if (!test.answer.empty()) {
            const bool returns_matter =
                test.comparison.exact_space || batch_.checker || batch_.interactor;
            return open_test_file(test.answer, "/answer", returns_matter);
        }
        if (!batch_.reference) return std::nullopt;
        const std::string path = test.save_answer.empty() ? folder_ + "/answer" : test.save_answer;
        OpenFile answer{path, create_file(path)};
        const Result made = run_trusted(batch_.reference, {}, input.path, answer.fd.get());
        if (made.status == kBeyondReach || made.verdict == Verdict::TLE ||
            made.verdict == Verdict::MLE) {
            throw Skipped("beyond the reach of the reference");
        }
        if (made.verdict != Verdict::AC) throw std::runtime_error(describe("reference", made));
        return answer;
    }

    Result converse(const Case& test, const OpenFile& input,
                    const std::optional<OpenFile>& answer) {
        const Strings arguments =
            protocol_.arguments(input.path, answer ? answer->path : "/dev/null",
                                folder_ + "/output", test.checker_arguments);
        return interact(place_, trusted_, batch_, test, protocol_, arguments);
    }

    Result run(const Case& test, const OpenFile& input, const std::optional<OpenFile>& answer) {
        const Fd sealed = sandbox_ ? Sandbox::sealed_copy(input.fd.get()) : Fd();
        Process program(place_, batch_.solution, test.arguments,
                        sealed ? sealed.get() : input.fd.get());
        const bool checked = answer && batch_.checker;
        const std::string output_path =
            test.save_output.empty() ? folder_ + "/output" : test.save_output;
        const Fd saved = checked || !test.save_output.empty() ? create_file(output_path) : Fd();

        std::optional<Difference> difference;
        if (answer && !checked) {
            const auto output = [&](char* buffer, std::size_t capacity) {
                const std::size_t count = program.read(buffer, capacity);
                if (saved) write_all(saved.get(), {buffer, count});
                return count;
            };
            difference = compare(answer->fd.get(), output, test.comparison);
        }
        Result result = program.finish(saved.get());
        if (result.verdict != Verdict::AC) return result;
        if (difference) {
            result.verdict = Verdict::WA;
            result.difference = std::move(difference);
        } else if (checked) {
            const Strings arguments =
                protocol_.arguments(input.path, answer->path, output_path, test.checker_arguments);
            protocol_.interpret(run_trusted(batch_.checker, arguments, output_path), "checker",
                                result);
            if (result.verdict != Verdict::AC) result.output = read_at(saved.get(), 0, kPreview);
        }
        return result;
    }

    const Batch& batch_;
    std::string folder_;
    Place place_, trusted_;
    CheckerProtocol protocol_;
    std::optional<Sandbox> sandbox_;
};

}  // namespace executor
