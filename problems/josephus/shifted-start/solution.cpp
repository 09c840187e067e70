// Shifted Start: stone m of a ring of n goes first, then every k-th; which is left?
// Solves the ordinary game for the other n - 1 stones, which starts after stone m. O(n) a game.
#include <iostream>

int last_stone(int stones, int step, int first_taken) {
    int seat = 0;
    for (int size = 2; size < stones; ++size) seat = (seat + step) % size;
    return (seat + first_taken) % stones + 1;
}

int main() {
    int stones, step, first_taken;
    while (std::cin >> stones >> step >> first_taken && stones != 0) {
        std::cout << last_stone(stones, step, first_taken) << '\n';
    }
}
