// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kBase = 131, kModulus = 1'000'000'009;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    const int n = text.size(), m = pattern.size();
    long long wanted = 0, window = 0, power = 1;
    for (const char letter : pattern) {
        wanted = (wanted * kBase + letter) % kModulus;
        power = power * kBase % kModulus;
    }
    int found = 0;
    for (int i = 0; i < n; ++i) {
        window = (window * kBase + text[i]) % kModulus;
        if (i >= m) window = (window + text[i - m] * (kModulus - power)) % kModulus;
        found += i + 1 >= m && window == wanted;
    }
    cout << found << '\n';
}
