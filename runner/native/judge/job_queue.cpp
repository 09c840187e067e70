#include "judge/job_queue.hpp"

#include <pthread.h>
#include <sys/mman.h>

#include <cerrno>
#include <new>
#include <string>

#include "support/posix.hpp"

namespace executor {
namespace {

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

}  // namespace

struct JobQueue::Shared {
    pthread_mutex_t mutex;
    off_t next_job;
    bool stopped;
};

JobQueue::JobQueue(int request, off_t first_job, int results, bool stop_at_failure)
    : request_(request), results_(results), stop_at_failure_(stop_at_failure) {
    void* memory =
        mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) fail_system("mmap");
    shared_ = new (memory) Shared{{}, first_job, false};
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    pthread_mutexattr_setrobust(&attributes, PTHREAD_MUTEX_ROBUST);  // a worker may die holding it
    pthread_mutex_init(&shared_->mutex, &attributes);
}

JobQueue::~JobQueue() { munmap(shared_, sizeof(Shared)); }

std::optional<Job> JobQueue::take() {
    const Lock lock(shared_->mutex);
    const auto record = shared_->stopped ? std::nullopt : read_record(request_, shared_->next_job);
    return record ? std::optional(parse_job(*record)) : std::nullopt;
}

void JobQueue::report(const Job& job, const CaseResult& result) {
    const std::string line = json_line(job.index, result);
    const Lock lock(shared_->mutex);
    const bool failed = result.verdict != Verdict::AC && result.verdict != Verdict::SKIP;
    shared_->stopped |= failed && stop_at_failure_;
    write_all(results_, line);
}

}  // namespace executor
