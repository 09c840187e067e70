// Tests of tree_queries.hpp.
#include "tree_queries.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <sstream>
#include <string>

namespace tree_queries_test {

using namespace toolkit;

std::string written(const TreeWriter& write, long long n) {
    Random random(n);
    std::stringbuf text;
    std::streambuf* const usual = std::cout.rdbuf(&text);
    with_tree(write, any_tree)(random, n);
    std::cout.rdbuf(usual);
    return text.str();
}

bool is_legal(const std::string& input, const std::function<void(Reader&)>& read) {
    std::stringbuf text(input);
    Reader in(text, Spacing::strict);
    try {
        read(in);
        return in.at_end();
    } catch (const ReadError&) {
        return false;
    }
}

void read_vertex_questions(Reader& in) { read_tree_updates(in, TreeQuestion::vertex); }
void read_pair_questions(Reader& in) { read_tree_updates(in, TreeQuestion::pair); }

TEST(TreeQueries, WhatIsWrittenIsLegal) {
    for (const long long n : {1, 2, 3, 30, 101}) {
        EXPECT_TRUE(is_legal(written(write_tree_and_pairs, n), read_tree_and_pairs));
        const std::string vertices = written(tree_updates_writer(TreeQuestion::vertex), n);
        const std::string pairs = written(tree_updates_writer(TreeQuestion::pair), n);
        EXPECT_TRUE(is_legal(vertices, read_vertex_questions));
        EXPECT_TRUE(is_legal(pairs, read_pair_questions));
        EXPECT_FALSE(is_legal(vertices, read_pair_questions));
        EXPECT_FALSE(is_legal(pairs, read_vertex_questions));
    }
}

TEST(TreeQueries, ReadingChecksEveryBound) {
    for (const char* input : {"1 0\n1\n", "1 1\n0\n2 1\n", "1 1\n1\n3 1\n", "1 1\n1\n2 2\n",
                              "1 1\n1\n1 2 1\n", "1 1\n1\n1 1 1000000001\n"}) {
        EXPECT_FALSE(is_legal(input, read_vertex_questions)) << input;
    }
    EXPECT_FALSE(is_legal("1 1\n1 2\n", read_tree_and_pairs));
}

TEST(TreeQueries, SpecialPairsOccurInALargeTree) {
    Random random(1);
    const Edges path = path_tree(10'000);
    int equal = 0, adjacent = 0, rooted = 0;
    for (int draw = 0; draw < 600; ++draw) {
        const Edge pair = vertex_pair(random, path);
        equal += pair.from == pair.to;
        adjacent += pair.from == pair.to + 1;
        rooted += pair.to == 0;
    }
    EXPECT_GT(equal, 10);
    EXPECT_GT(adjacent, 10);
    EXPECT_GT(rooted, 10);
}

}  // namespace tree_queries_test
