// Bipartite Matching: a largest set of edges of which no two share a vertex.
// Push-relabel: each free left vertex takes its cheapest neighbour. O((V + M) sqrt(V)), V = L + R.
#include <iostream>
#include <vector>

// BEGIN TEMPLATE bipartite_matching.hpp
// A largest matching of a bipartite graph, as (left, right) pairs in order of left.
// graph[left] lists the neighbours of a left vertex, each in [0, right_count); repeats are allowed.
// Push-relabel in rounds of O(n + m), each opened by a global relabelling. O((n + m) sqrt(n)).

#include <cmath>
#include <deque>
#include <utility>
#include <vector>

// Compact adjacency lists on [0, n): two arrays in all, in place of a vector for each vertex.
// graph[v] is a range of the edges that leave v, in the order given, and every graph algorithm
// takes this or a vector of vectors. Fewer than 2^31 items; O(n + m) to build, then read-only.
//
//     const auto graph = rt::directed_graph(n, edges);  // pairs, or tuples (from, to, weight)
//     for (const int to : graph[v]) ...                 // or: const auto& [to, weight]

#include <cassert>
#include <cstddef>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace rt {

template <class Item = int>
class Adjacency {
public:
    struct Range {
        const Item* first;
        const Item* last;

        const Item* data() const { return first; }
        const Item* begin() const { return first; }
        const Item* end() const { return last; }
        std::size_t size() const { return last - first; }
        bool empty() const { return first == last; }
        const Item& operator[](std::size_t index) const {
            assert(index < size());
            return first[index];
        }
    };

    // list_items(add) calls add(vertex, item) for every item. It runs twice, to count and to place
    // them, and must make the same calls both times.
    template <class ListItems>
    Adjacency(int n, ListItems list_items) {
        assert(n >= 0);
        offsets_.resize(n + 2);
        list_items([&](int vertex, const Item&) {
            assert(0 <= vertex && vertex < n);
            ++offsets_[vertex + 2];
        });
        std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
        items_.resize(offsets_.back());
        list_items([&](int vertex, const Item& item) {
            Item& slot = items_[offsets_[vertex + 1]++];
            __builtin_prefetch(&slot, 1);  // lets the cache misses of many stores overlap
            slot = item;
        });
        offsets_.pop_back();
    }

    std::size_t size() const { return offsets_.size() - 1; }

    Range operator[](std::size_t vertex) const {
        assert(vertex < size());
        return {items_.data() + offsets_[vertex], items_.data() + offsets_[vertex + 1]};
    }

private:
    std::vector<int> offsets_;
    std::vector<Item> items_;
};

template <class Weight>
struct WeightedItem {
    int to;
    Weight weight;
};

inline Adjacency<> directed_graph(int n, const std::vector<std::pair<int, int>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [from, to] : edges) {
                    assert(0 <= to && to < n);
                    add(from, to);
                }
            }};
}

// Lists each edge at both ends, and so a loop twice.
inline Adjacency<> undirected_graph(int n, const std::vector<std::pair<int, int>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [one, other] : edges) {
                    add(one, other);
                    add(other, one);
                }
            }};
}

template <class Weight>
Adjacency<WeightedItem<Weight>> directed_graph(
    int n, const std::vector<std::tuple<int, int, Weight>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [from, to, weight] : edges) {
                    assert(0 <= to && to < n);
                    add(from, {to, weight});
                }
            }};
}

template <class Weight>
Adjacency<WeightedItem<Weight>> undirected_graph(
    int n, const std::vector<std::tuple<int, int, Weight>>& edges) {
    return {n, [&](auto add) {
                for (const auto& [one, other, weight] : edges) {
                    add(one, {other, weight});
                    add(other, {one, weight});
                }
            }};
}

}  // namespace rt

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
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    int left_count, right_count, edges;
    std::cin >> left_count >> right_count >> edges;
    std::vector<std::vector<int>> graph(left_count);
    while (edges-- > 0) {
        int left, right;
        std::cin >> left >> right;
        graph[left].push_back(right);
    }
    const auto matching = rt::bipartite_matching(graph, right_count);
    std::cout << matching.size() << '\n';
    for (const auto& [left, right] : matching) std::cout << left << ' ' << right << '\n';
}
