// Removal Queries: every second child of n leaves; who is the k-th to go?
// That happens on turn 2k. Follows the child's turns back to the first lap. O(log n) a query.
#include <iostream>

long long kth_to_leave(long long children, long long k) {
    long long turn = 2 * k;
    // Turn n + j goes to the j-th child who was passed over, which happened on turn 2j - 1.
    while (turn > children) turn = 2 * (turn - children) - 1;
    return turn;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int queries;
    std::cin >> queries;
    while (queries-- > 0) {
        long long children, k;
        std::cin >> children >> k;
        std::cout << kth_to_leave(children, k) << '\n';
    }
}
