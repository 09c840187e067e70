// Wrong: goes straight to 1 without asking whether n - 1 is a prime. Takes 9 from 10.
#include <iostream>

int winning_move(int n) { return n % 4 == 1 ? -1 : n - 1; }

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << winning_move(n) << '\n';
    }
}
