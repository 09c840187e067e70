// Wrong: prefix doubling that wraps around without an end mark, and so sorts the rotations.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string text;
    std::cin >> text;
    const int n = static_cast<int>(text.size());
    std::vector<long long> rank(text.begin(), text.end());
    for (int half = 1; half < n; half *= 2) {
        std::vector<long long> pairs(n);
        for (int i = 0; i < n; ++i) pairs[i] = rank[i] << 32 | rank[(i + half) % n];
        std::vector<long long> sorted = pairs;
        std::sort(sorted.begin(), sorted.end());
        for (int i = 0; i < n; ++i) {
            rank[i] = std::lower_bound(sorted.begin(), sorted.end(), pairs[i]) - sorted.begin();
        }
    }
    // Equal rotations go shorter suffix first.
    std::vector<long long> keys;
    for (int i = 0; i < n; ++i) keys.push_back(rank[i] * n + (n - 1 - i));
    std::sort(keys.begin(), keys.end());
    for (const long long key : keys) std::cout << n - 1 - key % n << ' ';
    std::cout << '\n';
}
