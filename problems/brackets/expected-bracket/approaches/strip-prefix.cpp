// Numbers the players from 0, strips the leading bits that both share, and counts the bits left.
// O(log n).
int solution(int n, int a, int b) {
    --a;
    --b;
    int bits = 0;
    while ((1 << bits) < n) ++bits;
    for (int half = n / 2; bits > 1 && (a >= half) == (b >= half); half /= 2) {
        if (a >= half) {
            a -= half;
            b -= half;
        }
        --bits;
    }
    return bits;
}

// BEGIN DRIVER
#include <iostream>

int main() {
    int n, a, b;
    std::cin >> n >> a >> b;
    std::cout << solution(n, a, b) << '\n';
}
// END DRIVER
