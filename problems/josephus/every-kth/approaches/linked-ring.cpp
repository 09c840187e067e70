// Too slow: unlinks a child in O(1), but walks up to a whole lap to find each one. O(n^2).
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> next(n);
    for (int seat = 0; seat < n; ++seat) next[seat] = (seat + 1) % n;
    int before = n - 1;
    for (int present = n; present > 0; --present) {
        for (int passes = k % present; passes > 0; --passes) before = next[before];
        std::cout << next[before] + 1 << (present > 1 ? ' ' : '\n');
        next[before] = next[next[before]];
    }
}
