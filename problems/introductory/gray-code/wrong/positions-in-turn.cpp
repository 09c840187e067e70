// Flips the positions in turn, which repeats after 2n strings.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    string bits(n, '0');
    for (int i = 0; i < 1 << n; ++i) {
        cout << bits << '\n';
        bits[i % n] = bits[i % n] == '0' ? '1' : '0';
    }
}
