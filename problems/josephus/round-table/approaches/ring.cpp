// Simulates the table as a linked ring: a knight leaves when his neighbour's link skips him.
// O(n) time and memory.
#include <iostream>
#include <vector>

long long survivor(long long knights) {
    std::vector<long long> next(knights);  // seats are numbered from 0
    for (long long seat = 0; seat < knights; ++seat) next[seat] = (seat + 1) % knights;

    long long passed = 0;
    while (next[passed] != passed) {
        next[passed] = next[next[passed]];
        passed = next[passed];
    }
    return passed + 1;
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}
