// Hands the jobs of a request to the workers, and takes their results, one worker at a time.
#pragma once

#include <sys/types.h>

#include <optional>

#include "protocol/request.hpp"
#include "protocol/result.hpp"

namespace executor {

// Processes that are forked after it is made share one queue.
class JobQueue {
public:
    JobQueue(int request, off_t first_job, int results, bool stop_at_failure);
    JobQueue(const JobQueue&) = delete;
    ~JobQueue();

    // Nothing at the end of the request, or once a failure has stopped the batch.
    std::optional<Job> take();
    void report(const Job& job, const CaseResult& result);

private:
    struct Shared;

    int request_, results_;
    bool stop_at_failure_;
    Shared* shared_;
};

}  // namespace executor
