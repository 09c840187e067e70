// Doubles the count and subtracts the repeats, but lets the remainder turn negative.
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    array<long long, 26> repeated{};
    long long total = 1;  // with the empty string
    for (const char letter : s) {
        const long long twice = exchange(repeated[letter - 'a'], total);
        total = (2 * total - twice) % kModulus;
    }
    cout << (total - 1) % kModulus << '\n';
}
