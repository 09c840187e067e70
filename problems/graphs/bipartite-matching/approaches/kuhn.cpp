// Too slow: Kuhn's algorithm, a fresh depth-first search from each left vertex. O(LM).
#include <iostream>
#include <vector>

struct Matcher {
    std::vector<std::vector<int>> graph;
    std::vector<int> owner, seen_by;

    bool place(int left, int search) {
        for (const int right : graph[left]) {
            if (seen_by[right] == search) continue;
            seen_by[right] = search;
            if (owner[right] != -1 && !place(owner[right], search)) continue;
            owner[right] = left;
            return true;
        }
        return false;
    }
};

int main() {
    int left_count, right_count, m;
    std::cin >> left_count >> right_count >> m;
    const std::vector<int> nobody(right_count, -1);
    Matcher matcher{std::vector<std::vector<int>>(left_count), nobody, nobody};
    for (int left, right; std::cin >> left >> right;) matcher.graph[left].push_back(right);
    int size = 0;
    for (int left = 0; left < left_count; ++left) size += matcher.place(left, left);
    std::cout << size << '\n';
    for (int right = 0; right < right_count; ++right) {
        if (matcher.owner[right] != -1) std::cout << matcher.owner[right] << ' ' << right << '\n';
    }
}
