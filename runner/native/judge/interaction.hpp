// A dialogue between a program and an interactor. Everything passes through here, which gives the
// transcript, and lets neither side see the other hang up before it is known who failed first.
#pragma once

#include "judge/checker_protocol.hpp"
#include "process/process.hpp"
#include "protocol/request.hpp"
#include "protocol/result.hpp"

namespace executor {

CaseResult interact(const RunContext& untrusted, const RunContext& trusted, const Batch& batch,
                    const Job& job, const CheckerProtocol& protocol,
                    const Strings& judge_arguments);

}  // namespace executor
