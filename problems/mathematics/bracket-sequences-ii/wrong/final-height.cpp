// Looks at the height only after the whole prefix.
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
    if (b < 0) return 0;
    long long above = 1, below = 1;
    for (int i = 1; i <= b; ++i) {
        above = above * (a + 1 - i) % kMod;
        below = below * i % kMod;
    }
    return above * power(below, kMod - 2) % kMod;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    string prefix;
    cin >> n >> prefix;
    bool possible = n % 2 == 0;
    int height = 0, opens = n / 2;  // opens: those still to be placed
    for (const char bracket : prefix) {
        height += bracket == '(' ? 1 : -1;
        opens -= bracket == '(';
    }
    if (height < 0) possible = false;
    const int rest = n - prefix.size();
    cout << (possible ? (choose(rest, opens) - choose(rest, opens - 1) + kMod) % kMod : 0) << '\n';
}
