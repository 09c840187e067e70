// Keeps the whole lcm in 64 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> p(n + 1);
    for (int i = 1; i <= n; ++i) cin >> p[i];
    unsigned long long rounds = 1;
    for (int start = 1; start <= n; ++start) {
        unsigned long long length = 0;
        for (int i = start; p[i] != 0; i = exchange(p[i], 0)) ++length;
        if (length > 0) rounds *= length / gcd(rounds, length);
    }
    cout << rounds % 1'000'000'007 << '\n';
}
