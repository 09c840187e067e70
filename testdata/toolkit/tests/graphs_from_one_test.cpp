// Tests of graphs_from_one.hpp.
#include "graphs_from_one.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace graphs_from_one_test {

using namespace toolkit;

template <class Read>
Edges parse(const char* text, Read read) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    Edges edges = read(in);
    in.end();
    return edges;
}

TEST(GraphsFromOne, PrintingAddsOneToVerticesAlone) {
    const Edges tree = {{0, 2, -7}, {2, 1, 0}};
    std::stringbuf printed;
    std::streambuf* const terminal = std::cout.rdbuf(&printed);
    print_edges_from_one(tree);
    print_weighted_edges_from_one(tree);
    print_parents_from_one(tree);
    print_parents_from_one({});
    std::cout.rdbuf(terminal);
    EXPECT_EQ(printed.str(), "1 3\n3 2\n1 3 -7\n3 2 0\n3 1\n\n");
}

TEST(GraphsFromOne, ReadingChecksEndsAndWeights) {
    const auto sides = [](Reader& in) { return read_edges_from_one(in, 1, 2, 3); };
    EXPECT_EQ(parse("2 3\n", sides), (Edges{{1, 2}}));
    for (const char* text : {"0 1\n", "1 0\n", "3 1\n", "1 4\n"}) {
        EXPECT_THROW(parse(text, sides), ReadError) << text;
    }
    const auto weighted = [](Reader& in) { return read_weighted_edges_from_one(in, 1, 2, -5, 5); };
    EXPECT_EQ(parse("2 1 -5\n", weighted), (Edges{{1, 0, -5}}));
    for (const char* text : {"0 1 0\n", "1 3 0\n", "1 2 -6\n", "1 2 6\n"}) {
        EXPECT_THROW(parse(text, weighted), ReadError) << text;
    }
}

TEST(GraphsFromOne, TreesAndParentsHoldNoCycle) {
    const auto tree = [](Reader& in) { return read_tree_from_one(in, 3); };
    EXPECT_EQ(parse("3 1\n2 3\n", tree), (Edges{{2, 0}, {1, 2}}));
    EXPECT_THROW(parse("1 2\n2 1\n", tree), ReadError);
    const auto parents = [](long long n, Parents place) {
        return [=](Reader& in) { return read_parents_from_one(in, n, place); };
    };
    EXPECT_EQ(parse("\n", parents(1, Parents::anywhere)), Edges{});
    EXPECT_EQ(parse("3 1\n", parents(3, Parents::anywhere)), (Edges{{2, 1}, {0, 2}}));
    EXPECT_EQ(parse("1 2\n", parents(3, Parents::before_children)), (Edges{{0, 1}, {1, 2}}));
    EXPECT_THROW(parse("3 1\n", parents(3, Parents::before_children)), ReadError);
    EXPECT_THROW(parse("3 2\n", parents(3, Parents::anywhere)), ReadError);
}

}  // namespace graphs_from_one_test
