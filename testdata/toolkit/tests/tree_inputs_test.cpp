// Tests of tree_inputs.hpp.
#include "tree_inputs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

namespace tree_inputs_test {

using namespace toolkit;

TEST(TreeInputs, DepthsAndDiametersOfKnownShapes) {
    EXPECT_EQ(tree_depths(fork_tree(8)), (Integers{0, 1, 2, 2, 3, 3, 4, 4}));
    EXPECT_EQ(tree_diameter(fork_tree(8)), 6);
    EXPECT_EQ(tree_diameter(path_tree(1)), 0);
    EXPECT_EQ(tree_diameter(path_tree(9)), 8);
    EXPECT_EQ(tree_diameter(star_tree(9)), 2);
    EXPECT_EQ(tree_diameter(binary_tree(8)), 5);
}

TEST(TreeInputs, ADisguisedTreeIsTheSameTreeUnderItsNewNames) {
    Random random(1);
    for (const long long n : {1, 2, 3, 40}) {
        const Edges tree = deep_tree(random, n);
        std::stringbuf text;
        std::streambuf* const usual = std::cout.rdbuf(&text);
        print_line(n);
        const Integers name = print_disguised_tree(random, tree);
        std::cout.rdbuf(usual);
        Reader in(text, Spacing::strict);
        const Edges printed = read_counted_tree(in);
        EXPECT_EQ(name[0], 1);
        for (const Edge& edge : tree) {
            const long long one = name[edge.from] - 1;
            const long long other = name[edge.to] - 1;
            EXPECT_EQ(std::count(printed.begin(), printed.end(), Edge{one, other}) +
                          std::count(printed.begin(), printed.end(), Edge{other, one}),
                      1);
        }
    }
}

TEST(TreeInputs, ReadingRefusesWhatIsNoTree) {
    for (const char* input : {"0\n", "2\n1 3\n", "3\n1 2\n", "3\n1 2\n2 1\n"}) {
        std::stringbuf text(input);
        Reader in(text, Spacing::strict);
        EXPECT_THROW(read_counted_tree(in), ReadError) << input;
    }
}

}  // namespace tree_inputs_test
