// Inputs that are a tree with coins on some vertices: "n q", a line of n flags, n - 1 edges and q
// pairs of vertices. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>

#include "tree_queries.hpp"

namespace toolkit {

// Puts from 1 to n coins on random vertices.
inline void write_coin_tree(Random& random, const Edges& tree, long long coins) {
    const long long n = tree_size(tree);
    const long long count = tree_query_count(random, tree);
    Integers flags(n);
    for (const long long vertex : random.distinct(coins, 0, n - 1)) flags[vertex] = 1;
    print_line(n, count);
    print_line(flags);
    const Integers name = print_disguised_tree(random, tree);
    for (long long query = 0; query < count; ++query) {
        const Edge pair = vertex_pair(random, tree);
        print_line(name[pair.from], name[pair.to]);
    }
}

// A whole generator. The shapes of generate_trees get few coins, so that most paths miss them.
inline int generate_coin_trees(int argc, char** argv) {
    const auto few = [](Random& random, const Edges& tree) {
        write_coin_tree(random, tree, std::min(tree_size(tree), random.integer(2, 5)));
    };
    const auto one = [](Random& random, const Edges& tree) { write_coin_tree(random, tree, 1); };
    const auto many = [](Random& random, const Edges& tree) {
        const long long n = tree_size(tree);
        write_coin_tree(random, tree, random.integer(n / 50 + 1, n > 100 ? n / 10 : n));
    };
    return generate_trees(argc, argv, few, Shape{"one-coin", with_tree(one, deep_tree)},
                          Shape{"many-coins", with_tree(many, shallow_tree)});
}

// A whole validator's reading.
inline void read_coin_tree(Reader& in) {
    const auto [n, count] = read_tree_and_query_counts(in);
    const Integers flags = in.integers("c", n, 0, 1);
    in.require(std::ranges::max(flags) == 1, "there is no coin");
    in.newline();
    read_tree_from_one(in, n);
    read_edges_from_one(in, count, n);
}

}  // namespace toolkit
