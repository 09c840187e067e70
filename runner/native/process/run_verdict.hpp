// The verdict on how a program ran, before anyone looks at what it printed.
#pragma once

#include "process/usage_meter.hpp"
#include "protocol/request.hpp"
#include "protocol/result.hpp"

namespace executor {

// A broken limit that the final figures of Usage do not show.
enum class Breach { none, wall_time, starvation, output, scratch_space };

CaseResult judge_run(const Command& limits, const Usage& usage, int wait_status, Breach breach);

}  // namespace executor
