// For problems on walks of exactly k edges from the first vertex to the last: "n m k", then m
// directed edges. Loops and repeats are legal. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <bit>

#include "graphs_from_one.hpp"

namespace toolkit {

inline constexpr long long kLongestWalk = 1'000'000'000;
inline constexpr long long kHeaviestStep = 1'000'000'000;

enum class Steps { plain, weighted };

// Each maker takes n >= 2 and gives 1 to n (n - 1) edges, without weights.
struct WalkQuestion {
    Edges edges;
    long long k;
};

// The bound on k. Small graphs mostly get one that a brute force reaches.
inline long long longest_walk(Random& random, long long n) {
    return n < 10 && random.integer(1, 4) > 1 ? 6 * n : kLongestWalk;
}

// Any number of edges, and a k that a brute force reaches.
inline WalkQuestion short_walks(Random& random, long long n) {
    const long long m = random.integer(1, n * (n - 1));
    const long long k = random.integer(1, 2 * n);
    return {random_edges(random, n, m), k};
}

// The most edges, and the k with the most ones in binary: the most matrix products.
inline WalkQuestion dense_walks(Random& random, long long n) {
    const auto most = static_cast<unsigned long long>(longest_walk(random, n));
    return {random_edges(random, n, n * (n - 1)), static_cast<long long>(std::bit_floor(most)) - 1};
}

// One cycle through all vertices, and the largest k for which there is a walk.
inline WalkQuestion ring_walks(Random& random, long long n) {
    Edges edges;
    for (long long vertex = 0; vertex < n; ++vertex) edges.push_back({vertex, (vertex + 1) % n});
    const long long most = longest_walk(random, n);
    return {edges, most - (most + 1) % n};
}

// That cycle with a few chords, and any k.
inline WalkQuestion sparse_walks(Random& random, long long n) {
    Edges edges = random_edges(random, n, std::min(n / 4 + 1, n * (n - 2)));
    for (const Edge& edge : ring_walks(random, n).edges) edges.push_back(edge);
    return {edges, random.integer(1, longest_walk(random, n))};
}

// A dense bipartite graph, and a large k of the wrong parity: there is no walk.
inline WalkQuestion no_walks(Random& random, long long n) {
    Edges edges = random_edges(random, n, n * (n - 1));
    for (Edge& edge : edges) {
        if ((edge.from + edge.to) % 2 == 0) edge.to += edge.to == 0 ? 1 : -1;
    }
    return {edges, longest_walk(random, n) - n % 2};
}

// Like generate. SIZE is n, but at least 2. Shapes: random and heavy, which are short_walks with
// low and with high weights; dense; sparse; ring, with high weights; no-walk.
inline int generate_fixed_walks(int argc, char** argv, Steps steps) {
    const auto shape = [=](WalkQuestion (*make)(Random&, long long), long long low,
                           long long high) {
        return [=](Random& random, long long size) {
            const long long n = std::max(2LL, size);
            auto [edges, k] = make(random, n);
            random.shuffle(edges);
            print_line(n, edges.size(), k);
            if (steps == Steps::plain) return print_edges_from_one(edges);
            draw_weights(random, edges, low, high);
            print_weighted_edges_from_one(edges);
        };
    };
    return generate(argc, argv,
                    {{"random", shape(short_walks, 1, 9)},
                     {"heavy", shape(short_walks, kHeaviestStep - 9, kHeaviestStep)},
                     {"dense", shape(dense_walks, 1, kHeaviestStep)},
                     {"sparse", shape(sparse_walks, 1, kHeaviestStep)},
                     {"ring", shape(ring_walks, kHeaviestStep - 9, kHeaviestStep)},
                     {"no-walk", shape(no_walks, 1, kHeaviestStep)}});
}

inline void read_fixed_walks(Reader& in, Steps steps) {
    const auto [n, m, k] = read_line(in, {{"n", 1, 100}, {"m", 1, 9900}, {"k", 1, kLongestWalk}});
    in.require(m <= n * (n - 1), "m is above n (n - 1)");
    if (steps == Steps::plain) {
        read_edges_from_one(in, m, n);
    } else {
        read_weighted_edges_from_one(in, m, n, 1, kHeaviestStep);
    }
}

}  // namespace toolkit
