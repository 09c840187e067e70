// Queries about a tree of tree_inputs.hpp: pairs of vertices, and values that change.
// Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <array>

#include "queries.hpp"
#include "sequences.hpp"
#include "tree_inputs.hpp"

namespace toolkit {

inline constexpr long long kHighestVertexValue = 1'000'000'000;

// As many as there are vertices in a large tree, and fewer or more in a small one.
inline long long tree_query_count(Random& random, const Edges& tree) {
    const long long n = tree_size(tree);
    return n > 100 ? n : random.integer(n / 2 + 1, 2 * n);
}

// Two vertices in either order. Most are uniform; the rest are a vertex with itself, with its
// parent, with the root or with the last vertex, which is a leaf and in most shapes the deepest.
inline Edge vertex_pair(Random& random, const Edges& tree) {
    const long long last = std::ssize(tree);
    const long long one = random.integer(0, last);
    const std::array<long long, 4> special = {one, one == 0 ? 0 : tree[one - 1].from, 0, last};
    const long long other = random.one_in(3) ? random.pick(special) : random.integer(0, last);
    return random.one_in(2) ? Edge{one, other} : Edge{other, one};
}

// The line "n q", for a validator.
inline std::array<long long, 2> read_tree_and_query_counts(Reader& in) {
    return read_line(in, {{"n", 1, kLargestTree}, {"q", 1, kLargestTree}});
}

// "n q", n - 1 edges and q lines "a b".
inline void write_tree_and_pairs(Random& random, const Edges& tree) {
    const long long count = tree_query_count(random, tree);
    print_line(tree_size(tree), count);
    const Integers name = print_disguised_tree(random, tree);
    for (long long query = 0; query < count; ++query) {
        const Edge pair = vertex_pair(random, tree);
        print_line(name[pair.from], name[pair.to]);
    }
}

inline void read_tree_and_pairs(Reader& in) {
    const auto [n, count] = read_tree_and_query_counts(in);
    read_tree_from_one(in, n);
    read_edges_from_one(in, count, n);
}

// Whether a question is "2 s" or "2 a b".
enum class TreeQuestion { vertex, pair };

// "n q", n values, n - 1 edges and q lines, each an update "1 s x" or a question. One small input
// in four has only values near the limit.
inline TreeWriter tree_updates_writer(TreeQuestion question) {
    return [question](Random& random, const Edges& tree) {
        const long long n = tree_size(tree);
        const long long count = tree_query_count(random, tree);
        const SequenceMaker make = n <= 100 && random.one_in(4) ? high_values : random_values;
        Integers values = make(random, n + count, 1, kHighestVertexValue);
        print_line(n, count);
        print_line(Integers(values.begin(), values.begin() + n));
        const Integers name = print_disguised_tree(random, tree);
        for (const long long asks : query_types(random, count)) {
            const Edge pair = vertex_pair(random, tree);
            if (asks == 0) {
                print_line(1, name[pair.from], values.back());
                values.pop_back();
            } else if (question == TreeQuestion::vertex) {
                print_line(2, name[pair.from]);
            } else {
                print_line(2, name[pair.from], name[pair.to]);
            }
        }
    };
}

inline void read_tree_updates(Reader& in, TreeQuestion question) {
    const auto [n, count] = read_tree_and_query_counts(in);
    read_sequence(in, n, {"v", 1, kHighestVertexValue});
    read_tree_from_one(in, n);
    for (long long query = 0; query < count; ++query) {
        const long long type = in.integer("the query type", 1, 2);
        in.space();
        if (type == 1) {
            read_line(in, {{"s", 1, n}, {"x", 1, kHighestVertexValue}});
        } else if (question == TreeQuestion::vertex) {
            read_line(in, {{"s", 1, n}});
        } else {
            read_edges_from_one(in, 1, n);
        }
    }
}

}  // namespace toolkit
