// Adds one round at a time: the final is either kept or reversed. O(n min(n, k)): too slow.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    k = std::min(k, n);
    std::vector<long long> seats(k + 1, 1);  // that can win, by the reversals allowed
    for (int round = 0; round < n; ++round) {
        for (int j = k; j > 0; --j) seats[j] = (seats[j] + seats[j - 1]) % 1'000'000'007;
    }
    std::cout << seats[k] << '\n';
}
