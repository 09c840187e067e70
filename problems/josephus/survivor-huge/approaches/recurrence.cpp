// Too slow: undoes the removals one at a time. O(n).
#include <iostream>

int main() {
    long long n, k;
    std::cin >> n >> k;
    long long seat = 0;
    for (long long size = 2; size <= n; ++size) seat = (seat + k) % size;
    std::cout << seat + 1 << '\n';
}
