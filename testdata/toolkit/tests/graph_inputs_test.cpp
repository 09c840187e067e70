// Tests of graph_inputs.hpp.
#include "graph_inputs.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace graph_inputs_test {

using namespace toolkit;

Network parse(const std::string& input, Network (*read)(Reader&, const GraphLimits&)) {
    std::stringbuf text(input);
    Reader in(text, Spacing::strict);
    Network graph = read(in, {2, 3, 2});
    require_route(in, graph);
    return graph;
}

TEST(GraphInputs, LimitsAndPromisesAreEnforced) {
    EXPECT_EQ(parse("3 2\n1 3\n2 2\n", read_graph).edges, (Edges{{0, 2}, {1, 1}}));
    for (const char* input : {"1 1\n1 1\n", "4 1\n1 4\n", "2 3\n1 2\n1 2\n1 2\n", "2 1\n2 1\n"}) {
        EXPECT_THROW(parse(input, read_graph), ReadError) << input;
    }
    EXPECT_THROW(parse("2 2\n1 2\n2 1\n", read_simple_undirected_graph), ReadError);
    EXPECT_THROW(parse("2 2\n1 2\n2 1\n", read_acyclic_graph), ReadError);
}

TEST(GraphInputs, AWriterKeepsTheEndsOfTheRoute) {
    Random random(1);
    std::stringbuf text;
    std::streambuf* const usual = std::cout.rdbuf(&text);
    with_graph(weighted_graph_writer(Travel::one_way, RouteEnds::kept),
               [](Random&, long long n) { return Network{n, {{0, n - 1, -7}}}; })(random, 50);
    std::cout.rdbuf(usual);
    EXPECT_EQ(text.str(), "50 1\n1 50 -7\n");
    Reader in(text, Spacing::strict);
    EXPECT_EQ(read_weighted_graph(in, -7, 7).edges, (Edges{{0, 49, -7}}));
}

}  // namespace graph_inputs_test
