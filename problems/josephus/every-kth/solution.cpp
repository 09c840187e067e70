// Every K-th Child: k children are passed over and the next leaves; list the order of leaving.
// A counting tree finds and removes the child of each rank. O(n log n).
#include <iostream>

// BEGIN TEMPLATE josephus_order.hpp
// The whole Josephus order: people 1..n stand in a ring and, counting from person 1, every k-th
// one still present leaves. Needs 0 <= n <= 2^30 and k >= 1. O(n log n) time, O(n) memory.

#include <algorithm>
#include <cassert>
#include <vector>

namespace rt {

inline std::vector<int> josephus_order(int n, long long k) {
    assert(0 <= n && n <= (1 << 30) && k >= 1);
    int leaves = 1;
    while (leaves < n) leaves *= 2;
    // A perfect binary tree over the seats; each node counts the people in its left subtree.
    // Seats from n on count as taken, but no rank is ever high enough to reach them.
    std::vector<int> on_left(leaves);
    for (int first = 1; first < leaves; first *= 2) {
        std::fill_n(on_left.begin() + first, first, leaves / first / 2);
    }
    std::vector<int> order;
    order.reserve(n);
    int rank = 0;
    for (int present = n; present > 0; --present) {
        rank = static_cast<int>((rank + (k - 1) % present) % present);
        // One descent both finds and removes. The turns are unpredictable, so it has no branches.
        int node = 1;
        for (int rest = rank; node < leaves;) {
            const int count = on_left[node];
            const int turn_right = rest >= count;
            on_left[node] = count - 1 + turn_right;
            rest -= count & -turn_right;
            node = 2 * node + turn_right;
        }
        order.push_back(node - leaves + 1);
    }
    return order;
}

}  // namespace rt
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    int children, skipped;
    std::cin >> children >> skipped;
    const char* separator = "";
    for (const int child : rt::josephus_order(children, skipped + 1)) {
        std::cout << separator << child;
        separator = " ";
    }
    std::cout << '\n';
}
