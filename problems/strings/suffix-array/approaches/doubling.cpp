// Prefix doubling: the ranks by k letters give the ranks by 2k, through counting sort. O(n log n).
#include <iostream>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

// Stable. Every rank is below `ranks`.
std::vector<int> sorted_by(const std::vector<int>& starts, const std::vector<int>& rank,
                           int ranks) {
    std::vector<int> next_place(ranks + 1);
    for (const int value : rank) ++next_place[value + 1];
    std::partial_sum(next_place.begin(), next_place.end(), next_place.begin());
    std::vector<int> sorted(starts.size());
    for (const int start : starts) sorted[next_place[rank[start]]++] = start;
    return sorted;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::string text;
    std::cin >> text;
    text += '$';  // below every letter, so the rotations sort as the suffixes do
    const int n = static_cast<int>(text.size());
    const auto wrapped = [n](int position) { return position < n ? position : position - n; };

    std::vector<int> rank(text.begin(), text.end());
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    int ranks = 'z' + 1;
    order = sorted_by(order, rank, ranks);
    for (int half = 1; half < n; half *= 2) {
        for (int& start : order) start = wrapped(start + n - half);  // now sorted by second half
        order = sorted_by(order, rank, ranks);
        const auto halves = [&](int start) {
            return std::pair(rank[start], rank[wrapped(start + half)]);
        };
        std::vector<int> next_rank(n);
        ranks = 1;
        for (int place = 1; place < n; ++place) {
            ranks += halves(order[place - 1]) != halves(order[place]);
            next_rank[order[place]] = ranks - 1;
        }
        rank = std::move(next_rank);
        if (ranks == n) break;
    }
    for (int place = 1; place < n; ++place)
        std::cout << order[place] << (place + 1 < n ? ' ' : '\n');
}
