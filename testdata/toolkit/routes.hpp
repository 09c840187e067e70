// For checkers of printed walks, routes and cycles. The text numbers the vertices from 1, and the
// lists that are taken and returned number them from 0.
#pragma once

#include <algorithm>
#include <string>
#include <tuple>

#include "answers.hpp"
#include "graph_inputs.hpp"

namespace toolkit {

class RouteReader {
public:
    RouteReader(const Network& graph, Travel travel) : n_(graph.n), edges_(graph.edges) {
        if (travel == Travel::both_ways) {
            for (const Edge& edge : graph.edges)
                edges_.push_back({edge.to, edge.from, edge.weight});
        }
        std::sort(edges_.begin(), edges_.end(), before);
    }

    // Fails `from` unless each step is an edge. Of parallel edges the lightest counts.
    long long weigh(const Reader& from, const Integers& walk) const {
        long long total = 0;
        for (std::size_t i = 1; i < walk.size(); ++i) {
            const Edge step{walk[i - 1], walk[i], Reader::kLowest};
            const auto edge = std::lower_bound(edges_.begin(), edges_.end(), step, before);
            if (edge == edges_.end() || edge->from != step.from || edge->to != step.to) {
                from.fail("no edge leads from " + std::to_string(step.from + 1) + " to " +
                          std::to_string(step.to + 1));
            }
            total += edge->weight;
        }
        return total;
    }

    // `count` vertices, each joined to the next. Vertices and edges may repeat.
    Integers read_walk(Reader& from, long long count) const {
        Integers walk = from.integers("a vertex", count, 1, n_);
        for (long long& vertex : walk) --vertex;
        weigh(from, walk);
        return walk;
    }

    // A count, then a walk from vertex 1 to vertex n with at most as many steps as there are edges.
    Integers read_route(Reader& from) const {
        Integers walk = read_walk(from, from.integer("the count", 1, std::ssize(edges_) + 1));
        from.require(walk.front() == 0, "the route does not start at 1");
        from.require(walk.back() == n_ - 1, "the route does not end at n");
        return walk;
    }

    // A count, then a cycle of at least `fewest` different vertices, and its first vertex again.
    Integers read_cycle(Reader& from, long long fewest) const {
        Integers walk = read_walk(from, from.integer("the count", fewest + 1, n_ + 1));
        from.require(walk.front() == walk.back(), "the cycle does not end where it starts");
        require_distinct(from, from_one({walk.begin() + 1, walk.end()}), "the vertex");
        return walk;
    }

private:
    static bool before(const Edge& one, const Edge& other) {
        return std::tie(one.from, one.to, one.weight) <
               std::tie(other.from, other.to, other.weight);
    }

    long long n_;
    Edges edges_;
};

// Checks "print a best route, or else `refusal`". `read` reads a whole one and returns its length.
inline void check_best_route(Reader& answer, Reader& output, std::string_view refusal, Best best,
                             const std::function<long long(Reader& from)>& read) {
    long long expected = 0;
    long long found = 0;
    check_witness(answer, output, refusal,
                  [&](Reader& from) { (&from == &answer ? expected : found) = read(from); });
    check_optimum(answer, output, best,
                  [&](const Reader& from) { return &from == &answer ? expected : found; });
}

}  // namespace toolkit
