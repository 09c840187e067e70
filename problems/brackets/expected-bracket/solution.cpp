// Expected Bracket: in which round of a knockout do players a and b meet?
// Numbered from 0, each round drops a player's last bit: take the bit length of the xor. O(log n).
int solution(int /*n*/, int a, int b) {
    int round = 0;
    for (int difference = (a - 1) ^ (b - 1); difference > 0; difference /= 2) ++round;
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
