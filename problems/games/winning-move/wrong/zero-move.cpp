// Wrong: prints 0 instead of -1 where no move wins.
#include <iostream>

int winning_move(int n) { return (n - 1) % 4; }

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << winning_move(n) << '\n';
    }
}
