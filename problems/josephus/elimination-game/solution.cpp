// Elimination Game: strike out every second number of 1..n, from alternate ends; which is left?
// The row stays an arithmetic progression, so follow its first term. O(log n).
class Solution {
public:
    int lastRemaining(int n) {
        int first = 1;
        int spacing = 1;
        bool from_left = true;
        for (int count = n; count > 1; count /= 2) {
            if (from_left || count % 2 == 1) first += spacing;
            spacing *= 2;
            from_left = !from_left;
        }
        return first;
    }
};

// BEGIN DRIVER
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    std::cout << Solution().lastRemaining(n) << '\n';
}
// END DRIVER
