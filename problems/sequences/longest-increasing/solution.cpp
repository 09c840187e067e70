// Longest Increasing Subsequence: the indices of a longest strictly increasing subsequence.
// Keep the smallest last element for each length, and link every element to its predecessor.
// O(n log n).
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> longest_increasing(const std::vector<int>& values) {
    std::vector<int> tails;  // indices, for the lengths 1, 2, ...
    std::vector<int> previous(values.size());
    for (int i = 0; i < static_cast<int>(values.size()); ++i) {
        const auto place = std::partition_point(tails.begin(), tails.end(),
                                                [&](int tail) { return values[tail] < values[i]; });
        if (place != tails.begin()) previous[i] = *(place - 1);
        if (place == tails.end()) {
            tails.push_back(i);
        } else {
            *place = i;
        }
    }
    std::vector<int> chosen{tails.back()};
    while (chosen.size() < tails.size()) chosen.push_back(previous[chosen.back()]);
    return {chosen.rbegin(), chosen.rend()};
}

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    std::vector<int> values(count);
    for (int& value : values) std::cin >> value;
    const std::vector<int> chosen = longest_increasing(values);
    std::cout << chosen.size() << '\n';
    for (const int index : chosen) std::cout << index << (index == chosen.back() ? '\n' : ' ');
}
