// Wrong: writes n % 4 - 1 for (n - 1) % 4, and so gives up on the multiples of 4.
#include <iostream>

int winning_move(int n) {
    const int excess = n % 4 - 1;
    return excess == 0 ? -1 : excess;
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
