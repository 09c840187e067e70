// Wrong: looks up the rank of each value in an unordered_map, where the values can share a bucket.
#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;
    std::vector<int> sorted = values;
    std::sort(sorted.begin(), sorted.end());
    std::unordered_map<int, int> rank;
    for (int i = 0; i < count; ++i) rank[sorted[i]] = i + 1;

    using Ending = std::pair<int, int>;  // a length and the last index
    std::vector<Ending> tree(count + 1, {0, -1});
    const auto best_up_to = [&](int node) {
        Ending best{0, -1};
        for (; node > 0; node &= node - 1) best = std::max(best, tree[node]);
        return best;
    };
    std::vector<int> previous(count);
    for (int i = 0; i < count; ++i) {
        const auto [length, last] = best_up_to(rank[values[i]] - 1);
        previous[i] = last;
        for (int node = rank[values[i]]; node <= count; node += node & -node) {
            tree[node] = std::max(tree[node], {length + 1, i});
        }
    }

    std::vector<int> chosen;
    for (int i = best_up_to(count).second; i >= 0; i = previous[i]) chosen.push_back(i);
    std::cout << chosen.size() << '\n';
    for (; !chosen.empty(); chosen.pop_back()) std::cout << chosen.back() << ' ';
    std::cout << '\n';
}
