// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

constexpr long long kBase = 131, kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string s;
    cin >> n >> m >> s;
    vector<long long> power(n, 1);
    for (int i = 1; i < n; ++i) power[i] = power[i - 1] * kBase % kModulus;
    rt::Fenwick<long long> forward(n), backward(n);
    const auto add = [&](int i, int amount) {
        forward.add(i, amount * power[i]);
        backward.add(i, amount * power[n - 1 - i]);
    };
    for (int i = 0; i < n; ++i) add(i, s[i]);
    while (m--) {
        int type, a;
        cin >> type >> a;
        --a;
        if (type == 1) {
            char letter;
            cin >> letter;
            add(a, letter - s[a]);
            s[a] = letter;
        } else {
            int b;
            cin >> b;
            const long long one = forward.sum(a, b) % kModulus * power[n - b];
            const long long other = backward.sum(a, b) % kModulus * power[a];
            cout << ((one - other) % kModulus == 0 ? "YES\n" : "NO\n");
        }
    }
}
