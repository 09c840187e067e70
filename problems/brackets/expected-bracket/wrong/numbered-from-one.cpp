// Wrong: takes the xor without numbering the players from 0. Gives 2 for players 1 and 2.
int solution(int /*n*/, int a, int b) {
    int round = 0;
    for (int difference = a ^ b; difference > 0; difference /= 2) ++round;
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
