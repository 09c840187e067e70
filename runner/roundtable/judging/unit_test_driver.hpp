// Follows a teacher's GoogleTest file, and runs the tests that --gtest_filter names. Only a pass
// prints ROUNDTABLE_TOKEN, so the code under test gains nothing by printing or exiting early.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#ifndef ROUNDTABLE_TOKEN
#define ROUNDTABLE_TOKEN "passed"
#endif

namespace roundtable_driver {

inline int verdict_channel = -1;

// Before any global is constructed, so that all else that is printed goes to stderr.
[[gnu::constructor(101)]] inline void take_stdout() {
    verdict_channel = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

class FirstFailure : public testing::EmptyTestEventListener {
public:
    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (!result.passed() && text.empty()) text = result.summary();
    }

    std::string text;
};

}  // namespace roundtable_driver

// The linker's --wrap=main starts this, so a main that was left in the code does no harm.
extern "C" int __wrap_main(int argc, char** argv) {  // NOLINT: the linker chooses the name
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    auto* failure = new roundtable_driver::FirstFailure;  // GoogleTest deletes it
    tests.listeners().Append(failure);
    const bool passed = RUN_ALL_TESTS() == 0 && tests.test_to_run_count() > 0 &&
                        tests.successful_test_count() == tests.test_to_run_count();
    dprintf(roundtable_driver::verdict_channel, "%s\n",
            passed ? ROUNDTABLE_TOKEN : failure->text.c_str());
    return 0;
}
