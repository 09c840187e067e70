// Wrong: reads the lost numbers 1, 3, 5, 7 as "1 and the odd primes". Gives 9 to Alice.
#include <iostream>

bool alice_wins(int n) {
    for (int divisor = 2; divisor * divisor <= n; ++divisor) {
        if (n % divisor == 0) return true;
    }
    return n == 2;
}

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (alice_wins(n) ? "ALICE" : "BOB") << '\n';
    }
}
