// Inputs that are a tree with SIZE vertices, numbered from 1 in the text and from 0 in memory.
// Include it after "toolkit.hpp". tree_queries.hpp adds queries.
//
// A whole generator for "n, then n - 1 edges", with every shape that generate_trees names:
//     return generate_trees(argc, argv, write_tree);
//
// For another layout, and with shapes of the problem's own:
//     const auto write = [](Random& random, const Edges& tree) {
//         print_line(tree_size(tree), random.integer(1, 9));
//         print_disguised_tree(random, tree);
//     };
//     return generate_trees(argc, argv, write, Shape{"halves", with_tree(write, halves)});
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "graphs_from_one.hpp"
#include "relabelling.hpp"
#include "trees.hpp"

namespace toolkit {

inline constexpr long long kLargestTree = 200'000;

// Wherever this header takes a tree, it has the form of trees.hpp: edge v - 1 leads to v from a
// smaller parent.
using TreeWriter = std::function<void(Random&, const Edges& tree)>;

inline long long tree_size(const Edges& tree) { return std::ssize(tree) + 1; }

// In edges from the root.
inline Integers tree_depths(const Edges& tree) {
    Integers depth(tree_size(tree));
    for (const Edge& edge : tree) depth[edge.to] = depth[edge.from] + 1;
    return depth;
}

// The edges of a longest path, so that a generator can ask about distances that occur.
inline long long tree_diameter(const Edges& tree) {
    Integers height(tree_size(tree));
    long long longest = 0;
    for (auto edge = tree.rbegin(); edge != tree.rend(); ++edge) {
        longest = std::max(longest, height[edge->from] + 1 + height[edge->to]);
        height[edge->from] = std::max(height[edge->from], height[edge->to] + 1);
    }
    return longest;
}

// Random, and about log n deep.
inline Edges shallow_tree(Random& random, long long n) { return tree_edges(random, n, n); }

// Random, with a long trunk and short branches.
inline Edges deep_tree(Random& random, long long n) { return tree_edges(random, n, 5); }

// A short trunk and two long legs: the longest paths turn well below the root.
inline Edges fork_tree(long long n) {
    return tree_by_rule(n, [n](long long vertex) { return vertex - (vertex > n / 8 + 1 ? 2 : 1); });
}

// Prints the edges renamed, shuffled and turned. The root keeps its name, so that a search from
// vertex 1 meets the whole depth. Returns the number that the text gives to each vertex.
inline Integers print_disguised_tree(Random& random, Edges tree) {
    const Integers name = scramble_keeping_root(random, tree, tree_size(tree));
    flip_at_random(random, tree);
    print_edges_from_one(tree);
    return from_one(name);
}

// A line with n, and n - 1 lines "a b".
inline void write_tree(Random& random, const Edges& tree) {
    print_line(tree_size(tree));
    print_disguised_tree(random, tree);
}

// The same, for a validator or a checker. These edges are in the order and direction of the text.
inline Edges read_counted_tree(Reader& in) {
    const auto [n] = read_line(in, {{"n", 1, kLargestTree}});
    return read_tree_from_one(in, n);
}

// The body of a Shape that calls write with a tree from this maker.
inline auto with_tree(TreeWriter write, Edges (*make)(Random&, long long n)) {
    return [write = std::move(write), make](Random& random, long long size) {
        write(random, make(random, size));
    };
}

inline auto with_tree(TreeWriter write, Edges (*make)(long long n)) {
    return [write = std::move(write), make](Random& random, long long size) {
        write(random, make(size));
    };
}

// Like generate, with a shape for each kind of tree and then any more Shapes. A problem lists in
// problem.yaml those that it wants.
template <class... Shapes>
int generate_trees(int argc, char** argv, const TreeWriter& write, const Shapes&... more) {
    return generate(argc, argv,
                    {{"random", with_tree(write, shallow_tree)},
                     {"mixed", with_tree(write, any_tree)},
                     {"deep", with_tree(write, deep_tree)},
                     {"path", with_tree(write, path_tree)},
                     {"star", with_tree(write, star_tree)},
                     {"caterpillar", with_tree(write, caterpillar_tree)},
                     {"broom", with_tree(write, broom_tree)},
                     {"binary", with_tree(write, binary_tree)},
                     {"fork", with_tree(write, fork_tree)},
                     {"spider", with_tree(write, [](long long n) { return spider_tree(n, 5); })},
                     {"staircase", with_tree(write, staircase_tree)},
                     more...});
}

}  // namespace toolkit
