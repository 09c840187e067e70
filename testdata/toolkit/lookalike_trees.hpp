// Inputs that ask whether two trees are isomorphic: t, and for each test n and two lists of edges,
// numbered from 1. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "tree_inputs.hpp"

namespace toolkit {

inline constexpr long long kLookalikeVertices = 100'000;  // in all tests together

// The four changes take a tree in the form of trees.hpp, with two or more vertices.
inline Edges with_nothing_changed(Random&, Edges tree) { return tree; }

// Gives the last leaf a slightly smaller parent, if there is one. A deep tree changes little.
inline Edges with_leaf_moved(Random& random, Edges tree) {
    tree.back().from = std::max(0LL, tree.back().from - random.integer(1, 3));
    return tree;
}

// Exchanges two subtrees at one depth, so that every vertex keeps its depth and its degree.
inline Edges with_subtrees_exchanged(Random& random, Edges tree) {
    const Integers depth = tree_depths(tree);
    const long long one = random.integer(1, std::ssize(tree));
    Integers level;
    for (const Edge& edge : tree) {
        if (depth[edge.to] == depth[one]) level.push_back(edge.to);
    }
    std::swap(tree[one - 1].from, tree[random.pick(level) - 1].from);
    return tree;
}

// The same unrooted tree, with another vertex as vertex 0.
inline Edges with_root_moved(Random& random, Edges tree) {
    const long long root = random.integer(1, std::ssize(tree));
    const auto renamed = [root](long long v) { return v == 0 || v == root ? root - v : v; };
    for (Edge& edge : tree) edge = {renamed(edge.from), renamed(edge.to)};
    return tree;
}

inline Edges with_any_tree_change(Random& random, Edges tree) {
    const std::vector changes = {with_nothing_changed, with_leaf_moved, with_subtrees_exchanged,
                                 with_subtrees_exchanged, with_root_moved};
    return random.pick(changes)(random, std::move(tree));
}

// A spine whose vertices carry two leaves or a path of two, by the Thue-Morse word or its opposite.
// A bare path of the same length makes the root the centre. From n = 4103 on, the bracket strings
// of the two trees have equal polynomial hashes modulo 2^64. Below n = 11 it is a path.
inline Edges thue_morse_tree(long long n, bool opposite) {
    if (n < 11) return path_tree(n);
    const std::uint64_t length = std::bit_floor(static_cast<std::uint64_t>(n - 7) / 4);
    Edges tree;
    const auto hang = [&](long long parent) {
        tree.push_back({parent, tree_size(tree)});
        return tree.back().to;
    };
    long long spine = 0, bare = 0;
    for (std::uint64_t i = 0; i < length + 3; ++i) {
        spine = hang(spine);
        bare = hang(bare);
        if (i >= length) continue;
        const long long twig = hang(spine);
        hang((std::popcount(i) % 2 == 1) == opposite ? twig : spine);
    }
    while (tree_size(tree) < n) hang(0);
    return tree;
}

// The body of a Shape. SIZE is n. From n = 100 on, there are as many tests as the limit allows.
inline auto with_lookalikes(Edges (*make)(Random&, long long n), Edges (*change)(Random&, Edges)) {
    return [=](Random& random, long long size) {
        const long long n = std::max(2LL, size);
        const long long tests = n < 100 ? 8 : kLookalikeVertices / n;
        print_line(tests);
        for (long long test = 0; test < tests; ++test) {
            const Edges tree = make(random, n);
            write_tree(random, tree);
            print_disguised_tree(random, change(random, tree));
        }
    };
}

// A whole generator.
inline int generate_lookalike_trees(int argc, char** argv) {
    const auto path = [](Random&, long long n) { return path_tree(n); };
    const auto broom = [](Random&, long long n) { return broom_tree(n); };
    const auto thue_morse = [](Random& random, long long size) {
        const long long n = std::max(2LL, size);
        print_line(1);
        write_tree(random, thue_morse_tree(n, false));
        print_disguised_tree(random, thue_morse_tree(n, true));
    };
    return generate(argc, argv,
                    {{"mixed", with_lookalikes(any_tree, with_any_tree_change)},
                     {"random", with_lookalikes(shallow_tree, with_any_tree_change)},
                     {"same", with_lookalikes(shallow_tree, with_nothing_changed)},
                     {"path", with_lookalikes(path, with_nothing_changed)},
                     {"broom", with_lookalikes(broom, with_leaf_moved)},
                     {"thue-morse", thue_morse}});
}

// A whole validator's reading.
inline void read_lookalike_trees(Reader& in) {
    const auto [tests] = read_line(in, {{"t", 1, 1000}});
    long long total = 0;
    for (long long test = 0; test < tests; ++test) {
        const auto [n] = read_line(in, {{"n", 2, kLookalikeVertices}});
        total += n;
        in.require(total <= kLookalikeVertices, "the sum of n is too large");
        read_tree_from_one(in, n);
        read_tree_from_one(in, n);
    }
}

}  // namespace toolkit
