// Wrong: takes any two neighbouring numbers to be opponents. Gives 1 for players 4 and 5.
#include <cstdlib>

int solution(int /*n*/, int a, int b) {
    int round = 1;
    while (std::abs(a - b) > 1) {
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
