// Once knight 2 has left, the rest is a table of n - 1 that starts two seats further on.
// O(n) time, O(1) memory.
#include <iostream>

long long survivor(long long knights) {
    long long seat = 0;  // the survivor's, numbered from 0
    for (long long table = 2; table <= knights; ++table) seat = (seat + 2) % table;
    return seat + 1;
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}
