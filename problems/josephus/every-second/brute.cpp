// Brute force: walks past every seat, empty or not, lap after lap.
// O(n log n), so every legal input is within reach.
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<bool> empty(n);
    int met = 0;
    for (int seat = 0, present = n; present > 0; seat = (seat + 1) % n) {
        if (empty[seat] || ++met % 2 == 1) continue;
        empty[seat] = true;
        std::cout << seat + 1 << (--present > 0 ? ' ' : '\n');
    }
}
