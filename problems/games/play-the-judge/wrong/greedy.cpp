// Wrong: always takes the largest legal move. From 7 it takes 5, and the judge wins from 2.
#include <iostream>

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

int largest_move(int n) {
    int amount = n - 1;
    while (!is_move(amount)) --amount;
    return amount;
}

int main() {
    int n;
    std::cin >> n;
    while (true) {
        const int move = largest_move(n);
        std::cout << move << std::endl;
        int reply;
        if (!(std::cin >> reply) || reply == 0) break;
        n -= move + reply;
    }
}
