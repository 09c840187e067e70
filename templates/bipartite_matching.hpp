// A largest matching of a bipartite graph, as (left, right) pairs in order of left.
// graph[left] lists the neighbours of a left vertex, each in [0, right_count); repeats are allowed.
// Push-relabel in rounds of O(n + m), each opened by a global relabelling. O((n + m) sqrt(n)).
#pragma once

#include <cmath>
#include <deque>
#include <utility>
#include <vector>

#include "adjacency.hpp"

namespace rt {

template <class Graph = std::vector<std::vector<int>>>
std::vector<std::pair<int, int>> bipartite_matching(const Graph& graph, int right_count) {
    constexpr int kNone = -1;
    const int left_count = static_cast<int>(graph.size());
    const Adjacency<> suitors(right_count, [&](auto add) {
        for (int left = 0; left < left_count; ++left) {
            for (const int right : graph[left]) add(right, left);
        }
    });
    std::vector<int> right_of(left_count, kNone), left_of(right_count, kNone);
    // Lower bounds on how many left vertices must move for a left vertex to get a partner (level),
    // or for a right vertex to become free (price). `hopeless` means that no moves will do.
    std::vector<int> level, price, reached;
    const int hopeless = left_count;
    std::vector<int> tried;  // edges of each left vertex that cost more than its level
    std::deque<int> waiting;

    // Makes the bounds exact, and lists the free left vertices that have an augmenting path.
    const auto relabel_all = [&] {
        level.assign(left_count, hopeless);
        price.assign(right_count, hopeless);
        tried.assign(left_count, 0);
        reached.clear();
        waiting.clear();
        const auto reach = [&](int right, int moves) {
            price[right] = moves;
            reached.push_back(right);
        };
        for (int right = 0; right < right_count; ++right) {
            if (left_of[right] == kNone) reach(right, 0);
        }
        for (std::size_t head = 0; head < reached.size(); ++head) {
            for (const int left : suitors[reached[head]]) {
                if (level[left] != hopeless) continue;
                level[left] = price[reached[head]];
                right_of[left] == kNone ? waiting.push_back(left)
                                        : reach(right_of[left], level[left] + 1);
            }
        }
    };

    // A neighbour whose price is the vertex's level, which rises if need be; kNone if hopeless.
    const auto cheapest = [&](int left, long long& work) {
        const auto& rights = graph[left];
        const int degree = static_cast<int>(rights.size());
        int& next = tried[left];
        while (next < degree && price[rights[next]] != level[left]) ++next;
        if (next == degree) {
            work += degree;
            level[left] = hopeless;
            for (int edge = 0; edge < degree; ++edge) {
                if (price[rights[edge]] < level[left]) level[left] = price[rights[next = edge]];
            }
        }
        return level[left] == hopeless ? kNone : static_cast<int>(rights[next]);
    };

    // Low levels allow O(sqrt(n)) budgets of work in all. Once they are done, O(sqrt(n)) paths
    // remain, and each round finds one, since it follows its first vertex to the end.
    const int low = static_cast<int>(std::sqrt(left_count));
    long long budget = 2LL * left_count + right_count;
    for (int left = 0; left < left_count; ++left) budget += graph[left].size();
    budget /= 2;
    for (relabel_all(); !waiting.empty(); relabel_all()) {
        long long low_work = 0, high_work = 0;
        for (bool grew = false; !waiting.empty() && low_work <= budget;) {
            const int left = waiting.front();
            waiting.pop_front();
            long long& work = level[left] <= low ? low_work : high_work;
            if (++work > budget) continue;
            const int right = cheapest(left, work);
            if (right == kNone) continue;
            const int evicted = std::exchange(left_of[right], left);
            right_of[left] = right;
            ++price[right];
            if (evicted == kNone) {
                grew = true;
            } else {
                right_of[evicted] = kNone;
                grew ? waiting.push_back(evicted) : waiting.push_front(evicted);
            }
        }
    }
    std::vector<std::pair<int, int>> matching;
    for (int left = 0; left < left_count; ++left) {
        if (right_of[left] != kNone) matching.emplace_back(left, right_of[left]);
    }
    return matching;
}

}  // namespace rt
