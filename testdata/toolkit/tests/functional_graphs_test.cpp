// Tests of functional_graphs.hpp: the cycles that each shape has.
#include "functional_graphs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace functional_graphs_test {

using namespace toolkit;

// In increasing order.
Integers cycle_lengths(const Integers& next) {
    Integers lengths;
    for (long long start = 0; start < std::ssize(next); ++start) {
        long long vertex = next.at(start), length = 1;
        for (; vertex > start && length <= std::ssize(next); ++length) vertex = next.at(vertex);
        if (vertex == start) lengths.push_back(length);
    }
    std::ranges::sort(lengths);
    return lengths;
}

TEST(FunctionalGraphs, ALassoIsAPathIntoOneCycle) {
    EXPECT_EQ(lasso_function(5, 3), (Integers{1, 2, 3, 4, 2}));
    EXPECT_EQ(lasso_function(1, 1), Integers{0});
}

TEST(FunctionalGraphs, CyclesCoverEveryVertex) {
    Random random(1);
    for (long long n = 1; n <= 30; ++n) {
        const Integers lengths = cycle_lengths(cycles_function(random, n, 4));
        EXPECT_EQ(std::ssize(lengths), std::min(n, 4LL));
        EXPECT_EQ(std::reduce(lengths.begin(), lengths.end()), n);
    }
}

TEST(FunctionalGraphs, AForestHasFewCyclesAndRenamingKeepsThem) {
    Random random(2);
    for (long long n = 1; n <= 60; ++n) {
        const Integers next = forest_function(random, n);
        const Integers lengths = cycle_lengths(next);
        EXPECT_EQ(std::ssize(next), n);
        EXPECT_LE(std::ssize(lengths), 3);
        EXPECT_LE(std::reduce(lengths.begin(), lengths.end()), (n + 1) / 2);
        EXPECT_EQ(cycle_lengths(renamed_function(random, next)), lengths);
    }
}

}  // namespace functional_graphs_test
