#include "judge/batch.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>

#include "judge/case_judge.hpp"
#include "judge/job_queue.hpp"
#include "process/process_tree.hpp"
#include "process/signals.hpp"
#include "protocol/request.hpp"
#include "support/directory.hpp"

namespace executor {
namespace {

// Returns the worker's exit status.
int run_worker(const Batch& batch, JobQueue& queue, const std::string& folder) {
    try {
        const SignalWatch signals;
        CaseJudge judge(batch, folder, signals);
        while (const std::optional<Job> job = queue.take()) queue.report(*job, judge.judge(*job));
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

}  // namespace

bool run_batch(int request, int results) {
    off_t offset = 0;
    const Batch batch = parse_batch(read_record(request, offset).value_or(""));
    JobQueue queue(request, offset, results, batch.stop_at_failure);
    const SignalWatch signals;
    const WorkFolder folder;
    umask(022);
    for (int worker = 0; worker < batch.workers; ++worker) {
        if (must(fork(), "fork") == 0) {
            _exit(run_worker(batch, queue, folder.path() + '/' + std::to_string(worker)));
        }
    }
    for (long long left = batch.workers; left > 0;) {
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
