// Wrong: rounds the number of players down, and so may miss the final. Gives -1 for 1 and 3 of 3.
#include <iostream>

int main() {
    int players, a, b;
    std::cin >> players >> a >> b;
    int round = 0;
    for (; players > 1 && a != b; players /= 2, ++round) {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
    }
    std::cout << (a == b ? round : -1) << '\n';
}
