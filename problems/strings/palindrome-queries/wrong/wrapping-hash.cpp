// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

constexpr uint64_t kBase = 131;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string s;
    cin >> n >> m >> s;
    vector<uint64_t> power(n, 1);
    for (int i = 1; i < n; ++i) power[i] = power[i - 1] * kBase;
    rt::Fenwick<uint64_t> forward(n), backward(n);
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
            cout << (forward.sum(a, b) * power[n - b] == backward.sum(a, b) * power[a] ? "YES\n"
                                                                                       : "NO\n");
        }
    }
}
