// Too slow: repeats the search, of up to 2.5 million steps, for every line.
#include <iostream>

int main() {
    for (int k; std::cin >> k && k != 0;) {
        int m = 1;
        for (int size = 2 * k, rank = 0; size > k;) {
            rank = (rank + m - 1) % size--;
            if (rank >= k) continue;
            ++m;
            size = 2 * k;
            rank = 0;
        }
        std::cout << m << '\n';
    }
}
