// Tests of routes.hpp.
#include "routes.hpp"

#include <gtest/gtest.h>

namespace routes_test {

using namespace toolkit;

const Network kGraph{4, {{0, 1, 5}, {0, 1, -2}, {1, 2, 1}, {2, 0, 1}, {2, 3, 1}, {1, 3, 1}}};

// Who is blamed, and for what; empty if the output is accepted.
std::string blame_route(const std::string& expected, const std::string& printed) {
    std::stringbuf expected_text(expected), printed_text(printed);
    Reader answer(expected_text, Spacing::lenient), output(printed_text, Spacing::lenient);
    const RouteReader routes(kGraph, Travel::one_way);
    try {
        check_best_route(answer, output, "NO", Best::smallest,
                         [&](Reader& from) { return std::ssize(routes.read_route(from)); });
        return "";
    } catch (const ReadError& error) {
        return std::string(error.source == &output ? "output, " : "answer, ") + error.what();
    }
}

long long cycle_weight(const std::string& printed, Travel travel) {
    std::stringbuf text(printed);
    Reader from(text, Spacing::lenient);
    const RouteReader routes(kGraph, travel);
    return routes.weigh(from, routes.read_cycle(from, 3));
}

TEST(Routes, OnlyABestRouteIsAccepted) {
    EXPECT_EQ(blame_route("3 1 2 4", "3 1 2 4"), "");
    EXPECT_EQ(blame_route("NO", "NO"), "");
    EXPECT_EQ(blame_route("3 1 2 4", "3 1 3 4"), "output, line 1: no edge leads from 1 to 3");
    for (const char* printed : {"NO", "4 1 2 3 4", "3 2 3 4", "3 1 2 3", "0", "3 1 2"}) {
        EXPECT_TRUE(blame_route("3 1 2 4", printed).starts_with("output")) << printed;
    }
    EXPECT_TRUE(blame_route("4 1 2 3 4", "3 1 2 4").starts_with("answer"));
}

TEST(Routes, ACycleIsClosedSimpleAndLongEnough) {
    EXPECT_EQ(cycle_weight("4 2 3 1 2", Travel::one_way), 0);
    EXPECT_EQ(cycle_weight("4 2 4 3 2", Travel::both_ways), 3);
    EXPECT_THROW(cycle_weight("4 2 4 3 2", Travel::one_way), ReadError);
    for (const char* printed : {"3 1 2 1", "4 1 2 3 4", "5 1 2 3 2 1"}) {
        EXPECT_THROW(cycle_weight(printed, Travel::both_ways), ReadError) << printed;
    }
}

}  // namespace routes_test
