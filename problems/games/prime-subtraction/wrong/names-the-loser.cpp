// Wrong: answers "who loses", as the puzzle is often told. The judge asks who wins.
#include <iostream>

bool mover_loses(int n) { return n % 4 == 1; }

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (mover_loses(n) ? "BOB\n" : "ALICE\n");
    }
}
