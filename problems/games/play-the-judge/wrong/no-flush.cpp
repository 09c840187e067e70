// Wrong: unties cin from cout and never flushes. The move stays in the buffer, and both sides wait.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;
    while (true) {
        const int move = (n - 1) % 4;
        std::cout << move << '\n';
        int reply;
        if (!(std::cin >> reply) || reply == 0) break;
        n -= move + reply;
    }
}
