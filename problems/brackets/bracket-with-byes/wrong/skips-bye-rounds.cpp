// Wrong: does not count a round in which a rival has a bye. Gives 1 for players 1 and 5 of 5.
#include <algorithm>
#include <iostream>

int main() {
    int players, a, b;
    std::cin >> players >> a >> b;
    int matches = 0;
    for (; a != b; players = (players + 1) / 2) {
        if (players % 2 == 0 || std::max(a, b) < players) ++matches;
        a = (a + 1) / 2;
        b = (b + 1) / 2;
    }
    std::cout << matches << '\n';
}
