// Prints the largest winning move, mostly a prime close to n, and so puts the checker to work.
// O(sqrt n) for each candidate tried.
#include <iostream>

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

int winning_move(int n) {
    if (n % 4 == 1) return -1;
    if (n % 4 == 3) return 2;  // the move must be even
    int amount = n - 1;
    while (!is_move(amount)) amount -= 4;
    return amount;
}

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << winning_move(n) << '\n';
    }
}
