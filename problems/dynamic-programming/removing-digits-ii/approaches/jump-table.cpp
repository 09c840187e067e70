// Tabulates how the suffix 10^w - d runs out under each largest digit, and then always takes the
// longest jump that applies.
#include <bits/stdc++.h>
using namespace std;

long long steps[19][10][10];
int landing[19][10][10];  // how far below 0

int largest_digit(long long n) { return n == 0 ? 0 : max<int>(n % 10, largest_digit(n / 10)); }

int main() {
    for (int w = 1; w <= 18; ++w) {
        for (int top = 1; top <= 9; ++top) {
            for (int d = 1; d <= 9; ++d) {
                long long& taken = steps[w][top][d];
                int& below = landing[w][top][d] = d;
                if (w == 1) {
                    int last = 10 - d;
                    for (; last >= 0; ++taken) last -= max(top, last);
                    below = -last;
                    continue;
                }
                for (int digit = 9; digit >= 0; --digit) {
                    taken += steps[w - 1][max(top, digit)][below];
                    below = landing[w - 1][max(top, digit)][below];
                }
            }
        }
    }
    long long n, total = 0;
    cin >> n;
    while (n > 0) {
        long long taken = 1, next = n - largest_digit(n), power = 1;
        for (int w = 1; w <= 18; ++w) {
            power *= 10;
            const long long d = power - n % power;
            if (d > 9 || n < power) break;
            const int top = largest_digit(n / power);
            taken = steps[w][top][d];
            next = n - n % power - landing[w][top][d];
        }
        total += taken;
        n = next;
    }
    cout << total << '\n';
}
