// Wrong: knows when a win exists, but takes the largest legal move. From 7 it takes 5 and leaves 2.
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
    int amount = n - 1;
    while (!is_move(amount)) --amount;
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
