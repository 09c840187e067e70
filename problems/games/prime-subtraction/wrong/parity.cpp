// Wrong: guesses from n = 1 and n = 2 that the mover wins on even numbers. From 3, taking 2 wins.
#include <iostream>

bool mover_wins(int n) { return n % 2 == 0; }

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (mover_wins(n) ? "BOB\n" : "ALICE\n");
    }
}
