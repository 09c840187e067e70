// Wrong: goes straight to 1 without asking whether n - 1 is a prime.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    while (true) {
        const int move = n - 1;
        std::cout << move << std::endl;
        int reply;
        if (!(std::cin >> reply) || reply == 0) break;
        n -= move + reply;
    }
}
