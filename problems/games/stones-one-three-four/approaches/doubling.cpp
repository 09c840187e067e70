// Moves a window of the last four outcomes forward by powers of two; assumes no period. O(log n).
#include <array>
#include <iostream>

// In the window of a pile, bit i says that the pile with i stones fewer is lost.
constexpr int kWindows = 16;
constexpr int kReachedFromNext = 0b1101;  // the next pile's moves of 4, 3 and 1

bool mover_wins(long long stones) {
    std::array<int, kWindows> jump{};
    for (int window = 0; window < kWindows; ++window) {
        const bool next_is_lost = (window & kReachedFromNext) == 0;
        jump[window] = (2 * window + next_is_lost) % kWindows;
    }
    int window = 1;  // the empty pile is lost, and there is nothing below it
    for (; stones > 0; stones /= 2) {
        if (stones % 2 == 1) window = jump[window];
        const auto half = jump;
        for (int& target : jump) target = half[target];
    }
    return window % 2 == 0;
}

int main() {
    long long stones;
    std::cin >> stones;
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}
