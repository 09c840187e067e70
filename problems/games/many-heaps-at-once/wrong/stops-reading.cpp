// Wrong: returns at the first odd heap, and leaves the others to be read as the next game.
#include <iostream>

bool read_and_solve() {
    int count = 0;
    std::cin >> count;
    for (int heap; count > 0 && std::cin >> heap; --count) {
        if (heap % 2 == 1) return true;
    }
    return false;
}

int main() {
    int games;
    std::cin >> games;
    while (games-- > 0) std::cout << (read_and_solve() ? "first" : "second") << '\n';
}
