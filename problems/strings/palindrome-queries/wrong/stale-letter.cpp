// Updates the trees but not the string, so a second change of one letter adds the wrong amount.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

using Wide = __int128_t;
constexpr long long kBase = 1'000'003, kModulus = (1LL << 61) - 1;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string s;
    cin >> n >> m >> s;
    vector<Wide> power(n, 1);
    for (int i = 1; i < n; ++i) power[i] = power[i - 1] * kBase % kModulus;
    rt::Fenwick<Wide> forward(n), backward(n);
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
        } else {
            int b;
            cin >> b;
            const Wide one = forward.sum(a, b) % kModulus * power[n - b];
            const Wide other = backward.sum(a, b) % kModulus * power[a];
            cout << ((one - other) % kModulus == 0 ? "YES\n" : "NO\n");
        }
    }
}
