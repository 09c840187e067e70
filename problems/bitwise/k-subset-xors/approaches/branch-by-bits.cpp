// Decides the bits from the top, smaller result first, with a basis that is not reduced. O(30 (n +
// k)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int basis[30] = {}, spare = n;
    for (int value : x) {
        for (int bit = 29; bit >= 0; --bit) value = min(value, value ^ basis[bit]);
        if (value == 0) continue;
        basis[31 - __builtin_clz(value)] = value;
        --spare;
    }
    int copies = 1;
    for (; spare > 0 && copies < k; --spare) copies *= 2;
    const auto list = [&](const auto& self, int bit, int result) -> void {
        if (k == 0) return;
        if (bit < 0) {
            for (int i = 0; i < copies && k > 0; ++i) cout << result << " \n"[--k == 0];
            return;
        }
        self(self, bit - 1, min(result, result ^ basis[bit]));
        if (basis[bit] != 0) self(self, bit - 1, max(result, result ^ basis[bit]));
    };
    list(list, 29, 0);
}
