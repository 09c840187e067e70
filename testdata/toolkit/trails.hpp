// Trails, which are walks that use no edge twice, in graphs without repeated edges: making them for
// generators, and reading them for checkers. The text numbers the vertices from 1.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "graph_inputs.hpp"

namespace toolkit {

// Equal for two edges exactly when one repeats the other.
inline std::pair<long long, long long> edge_key(long long from, long long to, Travel travel) {
    if (travel == Travel::both_ways && from > to) return {to, from};
    return {from, to};
}

// A random trail on [0, n) from 0 to `last`, of 1 to `most` edges in order. Only one-way trails
// have loops. It needs n >= 2 and most >= 2, or n >= 3 and most >= 3 if it goes both ways.
inline Edges random_trail(Random& random, long long n, long long last, long long most,
                          Travel travel) {
    std::set<std::pair<long long, long long>> used;
    Edges trail;
    long long at = 0;
    const auto is_free = [&](long long to) {
        return (travel == Travel::one_way || at != to) && !used.contains(edge_key(at, to, travel));
    };
    while (std::ssize(trail) + 1 < most) {
        long long to = random.integer(0, n - 1);
        for (long long tried = 0; tried < n && !is_free(to); ++tried) to = (to + 1) % n;
        if (!is_free(to)) break;
        used.insert(edge_key(at, to, travel));
        trail.push_back({std::exchange(at, to), to});
    }
    for (; at != last && !is_free(last); trail.pop_back()) {
        used.erase(edge_key(trail.back().from, at, travel));
        at = trail.back().from;
    }
    if (at != last) trail.push_back({at, last});
    return trail;
}

// The edges of a graph, each of which an output may use once.
class EdgeSupply {
public:
    EdgeSupply(const Network& graph, Travel travel) : n_(graph.n), travel_(travel) {
        for (const Edge& edge : graph.edges) keys_.push_back(edge_key(edge.from, edge.to, travel));
        std::sort(keys_.begin(), keys_.end());
        used_.resize(keys_.size());
    }

    // Reads `count` vertices and uses up the edges between them. Returns the first and the last.
    std::pair<long long, long long> read_trail(Reader& from, long long count) {
        const long long first = from.integer("a vertex", 1, n_) - 1;
        long long at = first;
        while (--count > 0) {
            const long long to = from.integer("a vertex", 1, n_) - 1;
            const auto key = edge_key(at, to, travel_);
            const auto place = std::lower_bound(keys_.begin(), keys_.end(), key);
            const bool exists = place != keys_.end() && *place == key;
            if (!exists || used_[place - keys_.begin()]) {
                from.fail("the edge from " + std::to_string(at + 1) + " to " +
                          std::to_string(to + 1) + (exists ? " is used twice" : " does not exist"));
            }
            used_[place - keys_.begin()] = true;
            at = to;
        }
        return {first, at};
    }

    // As read_trail, for a trail that must lead from vertex 0 to `last`.
    void read_trail_to(Reader& from, long long count, long long last) {
        const auto ends = read_trail(from, count);
        from.require(ends.first == 0, "the route does not start at 1");
        from.require(ends.second == last, "the route does not end at " + std::to_string(last + 1));
    }

    // An edge that goes both ways is listed in both directions.
    Edges unused() const {
        Edges edges;
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (used_[i]) continue;
            edges.push_back({keys_[i].first, keys_[i].second});
            if (travel_ == Travel::both_ways) edges.push_back({keys_[i].second, keys_[i].first});
        }
        return edges;
    }

private:
    long long n_;
    Travel travel_;
    std::vector<std::pair<long long, long long>> keys_;
    std::vector<bool> used_;
};

// For validators. Unlike is_simple_directed and is_simple_undirected, it allows loops.
inline void require_no_repeats(const Reader& in, Edges edges, Travel travel) {
    for (Edge& edge : edges) std::tie(edge.from, edge.to) = edge_key(edge.from, edge.to, travel);
    in.require(!EdgeIndex(std::move(edges)).has_repeats(), "an edge is repeated");
}

}  // namespace toolkit
