// Play the Judge: win the prime subtraction game, move by move.
// Always leave 1 mod 4: no reply can do the same. O(1) a move.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    while (true) {
        const int move = (n - 1) % 4;
        std::cout << move << std::endl;  // endl flushes, so the judge sees the move
        int reply;
        if (!(std::cin >> reply) || reply == 0) break;
        n -= move + reply;
    }
}
