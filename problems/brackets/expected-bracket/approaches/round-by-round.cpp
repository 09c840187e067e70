// Follows both players: whoever has number x plays match (x + 1) / 2, and takes that number into
// the next round. O(log n).
int solution(int /*n*/, int a, int b) {
    int round = 0;
    while (a != b) {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
        ++round;
    }
    return round;
}

// BEGIN DRIVER
#include <iostream>

int main() {
    int n, a, b;
    std::cin >> n >> a >> b;
    std::cout << solution(n, a, b) << '\n';
}
// END DRIVER
