// Runs a request on several workers. Each is a small process that takes the next case from the
// request file, so memory stays flat and a program's peak is not inflated by its parent's.
#pragma once

#include <poll.h>
#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>

#include "case_judge.hpp"
#include "request.hpp"

namespace executor {

// Lives in memory that all workers share.
class Board {
public:
    static Board& create(off_t first_case) {
        void* memory =
            mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) fail_system("mmap");
        return *new (memory) Board(first_case);
    }

    std::optional<Case> take(int request) {
        const Lock lock(mutex_);
        const auto record = stopped_ ? std::nullopt : read_record(request, next_);
        return record ? std::optional(parse_case(*record)) : std::nullopt;
    }

    void report(int results, const Case& test, const Result& result, bool stop_at_failure) {
        const std::string line = json_line(test.index, result);
        const Lock lock(mutex_);
        const bool failed = result.verdict != Verdict::AC && result.verdict != Verdict::SKIP;
        stopped_ |= failed && stop_at_failure;
        write_all(results, line);
    }

private:
    class Lock {
    public:
        explicit Lock(pthread_mutex_t& mutex) : mutex_(mutex) {
            if (pthread_mutex_lock(&mutex_) == EOWNERDEAD) pthread_mutex_consistent(&mutex_);
        }
        Lock(const Lock&) = delete;
        ~Lock() { pthread_mutex_unlock(&mutex_); }

    private:
        pthread_mutex_t& mutex_;
    };

    explicit Board(off_t first_case) : next_(first_case) {
        pthread_mutexattr_t attributes;
        pthread_mutexattr_init(&attributes);
        pthread_mutexattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
        pthread_mutexattr_setrobust(&attributes, PTHREAD_MUTEX_ROBUST);
        pthread_mutex_init(&mutex_, &attributes);
    }

    pthread_mutex_t mutex_{};
    off_t next_;
    bool stopped_ = false;
};

// Returns the worker's exit status.
inline int work(const Batch& batch, Board& board, const std::string& folder, int request,
                int results) {
    try {
        const Signals signals;
        CaseJudge judge(batch, folder, signals);
        while (const std::optional<Case> test = board.take(request)) {
            board.report(results, *test, judge.judge(*test), batch.stop_at_failure);
        }
        return 0;
    } catch (const Interrupted&) {
        return 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

class WorkFolder {
public:
    WorkFolder() {
        const char* parent = std::getenv("TMPDIR");
        path_ = std::string(parent && *parent == '/' ? parent : "/tmp") + "/roundtable-XXXXXX";
        if (!mkdtemp(path_.data())) fail_system("cannot make " + path_);
        // Root hands the scratch folders inside to another user.
        if (geteuid() == 0) chmod(path_.c_str(), 0711);
    }
    WorkFolder(const WorkFolder&) = delete;
    ~WorkFolder() {
        kill_descendants();
        empty_directory(path_);
        rmdir(path_.c_str());
    }

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

// Writes a line of JSON to results for each case that ran. True if every worker ended well.
inline bool run_batch(int request, int results) {
    off_t offset = 0;
    const Batch batch = parse_batch(read_record(request, offset).value_or(""));
    Board& board = Board::create(offset);
    const Signals signals;
    const WorkFolder folder;
    umask(022);
    for (int worker = 0; worker < batch.jobs; ++worker) {
        if (must(fork(), "fork") == 0) {
            _exit(
                work(batch, board, folder.path() + '/' + std::to_string(worker), request, results));
        }
    }
    for (long long left = batch.jobs; left > 0;) {
        pollfd watched{signals.fd(), POLLIN, 0};
        poll(&watched, 1, -1);
        signals.take();
        for (int status = 0; waitpid(-1, &status, WNOHANG) > 0; --left) {
            if (status != 0) return false;
        }
    }
    return true;
}

}  // namespace executor
