// Creating Strings II: n! over the factorials of the letters' counts. O(n).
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
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    array<int, 26> seen{};
    int length = 0;
    long long orders = 1, repeats = 1;
    for (const char letter : s) {
        orders = orders * ++length % kMod;
        repeats = repeats * ++seen[letter - 'a'] % kMod;
    }
    cout << orders * power(repeats, kMod - 2) % kMod << '\n';
}
