#include "support.hpp"

#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>

#include "process/process_tree.hpp"
#include "support/directory.hpp"

namespace executor::tests {

Fd file_with(std::string_view content) {
    Fd file(must(memfd_create("test", MFD_CLOEXEC), "memfd_create"));
    write_all(file.get(), content);
    return file;
}

std::string contents(int file) {
    std::string all;
    scan_file(file, [&](std::string_view block) {
        all += block;
        return true;
    });
    return all;
}

std::string contents(const std::string& path) { return contents(open_file(path).get()); }

std::string random_text(std::mt19937& random, std::string_view alphabet, int longest) {
    std::string text(random() % (longest + 1), ' ');
    for (char& letter : text) letter = alphabet[random() % alphabet.size()];
    return text;
}

bool is_alive(pid_t pid) {
    const auto status = read_status(pid);
    return status && status->state != 'Z';
}

TemporaryFolder::TemporaryFolder() : path_(testing::TempDir() + "/executor-test-XXXXXX") {
    if (!mkdtemp(path_.data())) fail_system(path_);
    char real[PATH_MAX];
    if (!realpath(path_.c_str(), real)) fail_system(path_);
    path_ = real;
    must(chmod(real, 0755), path_);
}

TemporaryFolder::~TemporaryFolder() {
    empty_directory(path_);
    rmdir(path_.c_str());
}

std::string TemporaryFolder::write(const std::string& name, std::string_view content) const {
    const Fd file = create_file(*this / name);
    write_all(file.get(), content);
    must(fchmod(file.get(), 0777), name);  // so that only isolation can refuse it
    return *this / name;
}

std::string TemporaryFolder::folder(const std::string& name) const {
    std::string path = *this / name;
    must(mkdir(path.c_str(), 0777), path);
    must(chmod(path.c_str(), 0777), path);
    return path;
}

std::string TemporaryFolder::fifo(const std::string& name) const {
    must(mkfifo((*this / name).c_str(), 0600), name);
    return *this / name;
}

Record::Record(std::initializer_list<std::string_view> fields) {
    for (const std::string_view field : fields) body_.append(field).push_back('\0');
}

Record Record::operator+(const Record& more) const {
    Record both = *this;
    both.body_ += more.body_;
    return both;
}

std::string Record::bytes() const {
    const std::string length = std::to_string(body_.size());
    return std::string(8 - length.size(), '0') + length + body_;
}

std::string built(const std::string& name) {
    char self[PATH_MAX];
    const std::string path(self, must(readlink("/proc/self/exe", self, sizeof self), "readlink"));
    return path.substr(0, path.rfind('/') + 1) + name;
}

Record actor(const std::string& role, std::initializer_list<std::string_view> steps,
             const std::string& path) {
    Record fields{role + ".argv=" + path, role + ".cpu_ms=100000", role + ".wall_ms=100000"};
    for (const std::string_view step : steps) fields = fields + Record{(role + ".argv=") += step};
    return fields;
}

// Enough JSON for the executor's: a quote inside a text is always written as \u0022.
std::string Reply::operator[](const std::string& key) const {
    std::size_t at = line.find('"' + key + "\":");
    if (at == std::string::npos) return "";
    at += key.size() + 3;
    if (line[at] != '"') return line.substr(at, line.find_first_of(",}", at) - at);
    std::string text;
    for (++at; line.at(at) != '"'; at += line[at] == '\\' ? 6 : 1) {
        const bool escaped = line[at] == '\\';
        text += escaped ? static_cast<char>(std::stoi(line.substr(at + 2, 4), {}, 16)) : line[at];
    }
    return text;
}

std::string Reply::outcome() const {
    const std::string message = (*this)["message"];
    return (*this)["verdict"] + (message.empty() ? "" : ": " + message);
}

ExecutorRun::ExecutorRun(const Record& batch, const std::vector<Record>& jobs, const char* flag)
    : stdout_(file_with("")), stderr_(file_with("")) {
    const Fd request = file_with(batch.bytes());
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        write_all(request.get(), (jobs[index] + Record{"index=" + std::to_string(index)}).bytes());
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, request.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, stdout_.get(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, stderr_.get(), STDERR_FILENO);
    std::string program = built("executor_sanitized");
    std::string own_folder = "TMPDIR=" + temporary_.path();
    std::string inherited = "INHERITED=yes";
    char* argv[] = {program.data(), const_cast<char*>(flag), nullptr};
    char* environment[] = {own_folder.data(), inherited.data(), nullptr};
    errno = posix_spawn(&pid_, argv[0], &streams, nullptr, argv, environment);
    if (errno != 0) fail_system(program);
    posix_spawn_file_actions_destroy(&streams);
}

ExecutorRun::~ExecutorRun() {
    if (pid_ < 0) return;
    kill(pid_, SIGTERM);
    wait();
}

int ExecutorRun::wait() {
    int status = 0;
    waitpid(std::exchange(pid_, -1), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::vector<Reply> ExecutorRun::replies() const {
    const std::string text = contents(stdout_.get());
    std::vector<Reply> lines;
    for (std::size_t at = 0, end = 0; (end = text.find('\n', at)) != std::string::npos;
         at = end + 1) {
        lines.push_back({text.substr(at, end - at)});
    }
    return lines;
}

Strings ExecutorRun::files_left() const { return list_directory(temporary_.path()); }

std::vector<Reply> judge_all(const Record& batch, const std::vector<Record>& jobs) {
    ExecutorRun run(batch, jobs);
    EXPECT_EQ(run.wait(), 0);
    EXPECT_EQ(run.complaint(), "");
    EXPECT_EQ(run.files_left(), Strings{});
    return run.replies();
}

Reply judge_one(const Record& batch, const Record& job) { return judge_all(batch, {job}).at(0); }

}  // namespace executor::tests
