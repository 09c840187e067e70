// Multiplies out each fraction anew. O(min(b, a - b)) a query.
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
    int n, a, b;
    cin >> n;
    while (cin >> a >> b) {
        long long above = 1, below = 1;
        for (int i = 1; i <= min(b, a - b); ++i) {
            above = above * (a + 1 - i) % kMod;
            below = below * i % kMod;
        }
        cout << above * power(below, kMod - 2) % kMod << '\n';
    }
}
