#include "process/attached.hpp"

#include <gtest/gtest.h>

#include <string>

namespace executor::tests {
namespace {

std::string run_in_shell(std::string script, long long stack_kib = 8192) {
    std::string shell = "sh", flag = "-c";
    char* const argv[] = {shell.data(), flag.data(), script.data(), nullptr};
    return run_attached(argv, stack_kib);
}

TEST(Attached, ReportsTheStatusOrTheSignal) {
    EXPECT_TRUE(run_in_shell("exit 3").starts_with("{\"status\":3,\"cpu_us\":"));
    EXPECT_TRUE(run_in_shell("kill -9 $$").starts_with("{\"status\":-9,"));
}

TEST(Attached, SetsTheStack) {
    EXPECT_TRUE(run_in_shell("[ $(ulimit -s) = 4321 ]", 4321).starts_with("{\"status\":0,"));
}

}  // namespace
}  // namespace executor::tests
