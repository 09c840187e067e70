// Bit Strings: double n times, keeping only the remainder. O(n).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kModulus = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    long long strings = 1;
    while (n--) strings = strings * 2 % kModulus;
    cout << strings << '\n';
}
