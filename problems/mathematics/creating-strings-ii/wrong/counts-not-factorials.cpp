// Divides by each letter's count, and not by its factorial.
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
    map<char, int> seen;
    long long length = 0, orders = 1;
    for (char letter; cin >> letter; ++seen[letter]) orders = orders * ++length % kMod;
    for (const auto& [letter, times] : seen) orders = orders * power(times, kMod - 2) % kMod;
    cout << orders << '\n';
}
