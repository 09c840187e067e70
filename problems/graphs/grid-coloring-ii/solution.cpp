// Grid Coloring II: each tile has two colours left, so the rules are a 2-SAT formula. O(n m).
#include <bits/stdc++.h>

// BEGIN TEMPLATE two_sat.hpp
// 2-SAT: finds values for n boolean variables that satisfy clauses of two literals each.
// Limited backtracking (Even, Itai and Shamir): a value whose consequences meet no conflict is safe
// to keep. Both values are tried under a doubling budget, so that the one which fails costs no more
// than a few times the one kept. O(n + m) for m clauses.

#include <algorithm>
#include <cassert>
#include <optional>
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

class TwoSat {
public:
    explicit TwoSat(int n) : n_(n) { assert(n >= 0); }

    // Demands that variable `one` is `one_value`, or that variable `other` is `other_value`.
    void add_clause(int one, bool one_value, int other, bool other_value) {
        assert(0 <= one && one < n_ && 0 <= other && other < n_);
        clauses_.emplace_back(2 * one + one_value, 2 * other + other_value);
    }

    // A value for each variable, or nothing if the clauses contradict each other.
    std::optional<std::vector<bool>> solve() const {
        const Adjacency<> implied(2 * n_, [&](auto add) {
            for (const auto& [one, other] : clauses_) {
                add(one ^ 1, other);
                add(other ^ 1, one);
            }
        });
        std::vector<unsigned char> holds(2 * n_);
        std::vector<int> queue(n_ + 2);
        long long spare = 2 * static_cast<long long>(clauses_.size());  // steps we may yet waste

        enum Outcome { kKept, kConflict, kOverBudget };
        const auto assume = [&](int literal, long long budget) {
            int count = 0;
            long long steps = 0;
            queue[count++] = literal;
            holds[literal] = 1;
            Outcome outcome = kKept;
            for (int head = 0; head < count && outcome == kKept; ++head) {
                for (const int next : implied[queue[head]]) {
                    if (holds[next ^ 1] || ++steps > budget) {
                        outcome = holds[next ^ 1] ? kConflict : kOverBudget;
                        break;
                    }
                    queue[count] = next;
                    count += 1 - holds[next];  // without a branch, which would be hard to predict
                    holds[next] = 1;
                }
            }
            if (outcome == kKept) return outcome;
            while (count > 0) holds[queue[--count]] = 0;
            spare -= steps;
            return outcome;
        };

        std::vector<bool> values(n_);
        for (int variable = 0; variable < n_; ++variable) {
            const int no = 2 * variable, yes = no + 1;
            if (!(holds[no] | holds[yes])) {
                const int first = no + (implied[yes].size() < implied[no].size());
                for (long long budget = std::max(spare, 8LL);; budget *= 2) {
                    const Outcome one = assume(first, budget);
                    if (one == kKept) break;
                    const Outcome other = assume(first ^ 1, budget);
                    if (other == kKept) break;
                    if (one == kConflict && other == kConflict) return std::nullopt;
                }
            }
            values[variable] = holds[yes];
        }
        return values;
    }

private:
    int n_;
    std::vector<std::pair<int, int>> clauses_;  // a literal is 2 * variable + value
};

}  // namespace rt
// END TEMPLATE
using namespace std;

// The first or second of the colours that differ from the old one.
char option(char old, bool second) { return static_cast<char>('A' + (old - 'A' + 1 + second) % 3); }

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    const int tiles = n * m;
    string old(tiles, ' ');
    for (char& colour : old) cin >> colour;
    rt::TwoSat formula(tiles);
    const auto must_differ = [&](int a, int b) {
        for (const bool x : {false, true}) {
            for (const bool y : {false, true}) {
                if (option(old[a], x) == option(old[b], y)) formula.add_clause(a, !x, b, !y);
            }
        }
    };
    for (int tile = 0; tile < tiles; ++tile) {
        if (tile % m > 0) must_differ(tile, tile - 1);
        if (tile >= m) must_differ(tile, tile - m);
    }
    const auto choice = formula.solve();
    if (!choice) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int tile = 0; tile < tiles; ++tile) {
        cout << option(old[tile], (*choice)[tile]);
        if (tile % m == m - 1) cout << '\n';
    }
}
