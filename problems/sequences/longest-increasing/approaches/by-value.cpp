// Takes the elements from the smallest up; a Fenwick tree of maxima over the indices gives the best
// subsequence that ends further left. O(n log n).
#include <algorithm>
#include <utility>
#include <vector>

#include "fast_io.hpp"

int main() {
    rt::FastReader in;
    const int count = in.read();
    std::vector<std::pair<int, int>> order;
    // Equal values go from right to left, so that none can extend another.
    for (int i = 0; i < count; ++i) order.emplace_back(in.read(), -i);
    std::sort(order.begin(), order.end());

    using Ending = std::pair<int, int>;  // a length and the last index
    std::vector<Ending> tree(count + 1, {0, -1});
    const auto best_before = [&](int end) {
        Ending best{0, -1};
        for (int node = end; node > 0; node &= node - 1) best = std::max(best, tree[node]);
        return best;
    };
    std::vector<int> previous(count);
    for (const auto& element : order) {
        const int index = -element.second;
        const auto [length, last] = best_before(index);
        previous[index] = last;
        for (int node = index + 1; node <= count; node += node & -node) {
            tree[node] = std::max(tree[node], {length + 1, index});
        }
    }

    std::vector<int> chosen;
    for (int i = best_before(count).second; i >= 0; i = previous[i]) chosen.push_back(i);
    std::reverse(chosen.begin(), chosen.end());
    rt::FastWriter out;
    out.line(chosen.size());
    out.line(chosen);
}
