// Bracket Sequences I: the Catalan number of n / 2 pairs. O(n).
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

long long choose(int a, int b) {
    long long above = 1, below = 1;
    for (int i = 1; i <= b; ++i) {
        above = above * (a + 1 - i) % kMod;
        below = below * i % kMod;
    }
    return above * power(below, kMod - 2) % kMod;
}

int main() {
    int n;
    cin >> n;
    const int pairs = n / 2;
    cout << (n % 2 ? 0 : choose(n, pairs) * power(pairs + 1, kMod - 2) % kMod) << '\n';
}
