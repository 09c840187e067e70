// Forgets that the middle cell of an odd tile is a cycle too.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kMod) {
        if (exponent % 2) result = result * base % kMod;
    }
    return result;
}

int main() {
    long long n;
    cin >> n;
    const long long cells = n * n;
    const long long half_turn = power(2, cells / 2);
    const long long quarter_turn = power(2, cells / 4);
    const long long unchanged = (power(2, cells) + half_turn + 2 * quarter_turn) % kMod;
    cout << unchanged * power(4, kMod - 2) % kMod << '\n';
}
