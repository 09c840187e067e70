// Wrong: strips a shared top bit by halving, which drops the bottom bit instead.
// Gives 1 for players 5 and 8 of 8.
int solution(int n, int a, int b) {
    --a;
    --b;
    int bits = 0;
    while ((1 << bits) < n) ++bits;
    for (int half = n / 2; bits > 1 && (a >= half) == (b >= half); half /= 2) {
        if (a >= half) {
            a /= 2;
            b /= 2;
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
