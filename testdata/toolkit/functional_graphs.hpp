// Functional graphs on [0, n), n >= 1: each vertex v has one edge, which leads to next[v].
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>

#include "generator.hpp"
#include "graphs.hpp"
#include "random.hpp"

namespace toolkit {

// A path through all the vertices, of which the last `cycle` form a cycle. Against walking from
// every start, and against recursion.
inline Integers lasso_function(long long n, long long cycle) {
    Integers next(n);
    std::iota(next.begin(), next.end(), 1);
    next.back() = n - cycle;
    return next;
}

// Exactly min(cycles, n) cycles and nothing else.
inline Integers cycles_function(Random& random, long long n, long long cycles) {
    Integers next;
    for (const long long length : random.partition(n, std::min(cycles, n))) {
        const long long first = std::ssize(next);
        for (long long step = 1; step <= length; ++step) next.push_back(first + step % length);
    }
    return next;
}

// Up to three cycles, and up to eight deep and branching trees that lead into them.
inline Integers forest_function(Random& random, long long n) {
    const long long on_cycles = random.integer(1, (n + 1) / 2);
    Integers next = cycles_function(random, on_cycles, random.integer(1, 3));
    if (on_cycles == n) return next;
    const long long trees = std::min(8LL, (n - on_cycles + 3) / 4);
    for (const long long size : random.partition(n - on_cycles, trees)) {
        const long long root = std::ssize(next);
        next.push_back(random.integer(0, on_cycles - 1));
        for (const Edge& edge : tree_edges(random, size, 3)) next.push_back(root + edge.from);
    }
    return next;
}

// The same graph with its vertices renamed at random.
inline Integers renamed_function(Random& random, const Integers& next) {
    const Integers name = random.permutation(std::ssize(next));
    Integers renamed(next.size());
    for (std::size_t vertex = 0; vertex < next.size(); ++vertex) {
        renamed[name[vertex]] = name[next[vertex]];
    }
    return renamed;
}

// Like generate, with the shapes random, forest, short-cycles, cycle, lasso and path. Each passes
// to `write` a renamed graph on SIZE vertices.
inline int generate_functions(int argc, char** argv,
                              const std::function<void(Random&, const Integers& next)>& write) {
    const auto shape = [&](Integers (*make)(Random&, long long)) {
        return [&write, make](Random& random, long long n) {
            write(random, renamed_function(random, make(random, n)));
        };
    };
    return generate(
        argc, argv,
        {{"random",
          shape([](Random& random, long long n) { return random.integers(n, 0, n - 1); })},
         {"forest", shape(forest_function)},
         {"short-cycles",
          shape([](Random& random, long long n) { return cycles_function(random, n, n / 3 + 1); })},
         {"cycle", shape([](Random&, long long n) { return lasso_function(n, n); })},
         {"lasso", shape([](Random&, long long n) { return lasso_function(n, n / 2 + 1); })},
         {"path", shape([](Random&, long long n) { return lasso_function(n, 1); })}});
}

}  // namespace toolkit
