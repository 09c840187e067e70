// Wrong: the rule of the game that subtracts primes. Gives 3 to Alice.
#include <iostream>

bool alice_wins(int n) { return n % 4 != 1; }

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (alice_wins(n) ? "ALICE" : "BOB") << '\n';
    }
}
