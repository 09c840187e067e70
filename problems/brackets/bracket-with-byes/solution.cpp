// Bracket with Byes: in which round of a knockout of any size do players a and b meet?
// A win and a bye both turn the number x into (x + 1) / 2. O(log n).
#include <iostream>

int main() {
    int players, a, b;
    std::cin >> players >> a >> b;
    int round = 0;
    for (; a != b; ++round) {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
    }
    std::cout << round << '\n';
}
