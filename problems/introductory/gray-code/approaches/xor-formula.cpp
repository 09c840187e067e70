// String i is i xor i / 2 in binary, here with the lowest digit first. O(n 2^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int i = 0; i < 1 << n; ++i) {
        string bits;
        for (int rest = i ^ (i / 2), digit = 0; digit < n; ++digit, rest /= 2)
            bits += "01"[rest % 2];
        cout << bits << '\n';
    }
}
