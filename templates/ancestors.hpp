// The k-th ancestor of a vertex in [0, n), given each vertex's parent and -1 for a root. The
// parents may also run in cycles, so this iterates any function on [0, n). Binary lifting: for k up
// to K, O(n log K) time and memory to build, O(log K) a query.
#pragma once

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

class Ancestors {
public:
    // K is n, which is enough for a forest.
    explicit Ancestors(const std::vector<int>& parent)
        : Ancestors(parent, static_cast<long long>(parent.size())) {}

    Ancestors(const std::vector<int>& parent, long long most_steps)
        : most_steps_(most_steps), jumps_(1, parent) {
        assert(most_steps >= 0);
        for ([[maybe_unused]] const int above : parent)
            assert(-1 <= above && above < static_cast<int>(parent.size()));
        for (; most_steps > 1; most_steps /= 2) {
            std::vector<int> twice = jumps_.back();
            for (int& above : twice) {
                if (above != -1) above = jumps_.back()[above];
            }
            jumps_.push_back(std::move(twice));
        }
    }

    // The vertex itself for k = 0, and -1 past a root.
    int kth(int vertex, long long k) const {
        assert(0 <= vertex && vertex < static_cast<int>(jumps_[0].size()));
        assert(0 <= k && k <= most_steps_);
        for (; k > 0 && vertex != -1; k &= k - 1) vertex = jumps_[__builtin_ctzll(k)][vertex];
        return vertex;
    }

private:
    long long most_steps_;
    std::vector<std::vector<int>> jumps_;  // jumps_[j][v] is 2^j steps above v
};

}  // namespace rt
