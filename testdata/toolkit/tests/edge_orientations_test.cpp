// Tests of edge_orientations.hpp: which lists pass for an orientation.
#include "edge_orientations.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <string>

namespace edge_orientations_test {

using namespace toolkit;

Edges orient(const std::string& text) {
    std::stringbuf buffer(text);
    Reader from(buffer, Spacing::lenient);
    return read_orientation(from, {3, {{0, 1}, {1, 0}, {1, 2}}});
}

TEST(EdgeOrientations, TakeAnyOrderAndDirection) {
    EXPECT_EQ(orient("3 2  1 2  1 2"), (Edges{{2, 1}, {0, 1}, {0, 1}}));
}

TEST(EdgeOrientations, HoldEachEdgeAsOftenAsTheGraph) {
    for (const char* text : {"1 2  2 3  3 2", "1 2  1 2  2 1", "1 2  1 2  1 3", "1 2  2 3"}) {
        EXPECT_THROW(orient(text), ReadError) << text;
    }
}

}  // namespace edge_orientations_test
