// Cyclic Array: count greedy arcs from the start, and see if any cut saves one. O(n log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE ancestors.hpp
// The k-th ancestor of a vertex in [0, n), given each vertex's parent and -1 for a root. The
// parents may also run in cycles, so this iterates any function on [0, n). Binary lifting: for k up
// to K, O(n log K) time and memory to build, O(log K) a query.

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
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    long long k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> next(2 * n + 1);  // on the array written twice
    long long sum = 0;
    for (int i = 0, end = 0; i <= 2 * n; ++i) {
        while (end < 2 * n && sum + x[end % n] <= k) sum += x[end++ % n];
        next[i] = end;
        sum -= x[i % n];
    }
    int arcs = 0;
    for (int i = 0; i < n; i = next[i]) ++arcs;
    const rt::Ancestors jumps(next, arcs);
    bool saves = false;
    for (int start = 0; start < n; ++start) saves |= jumps.kth(start, arcs - 1) >= start + n;
    cout << arcs - saves << '\n';
}
