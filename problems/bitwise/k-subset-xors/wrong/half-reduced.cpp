// Never clears a new member's highest bit from the older members.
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
    for (int i = 0; i < k; ++i) {
        int digits = i >> min(spare, 18), result = 0;
        for (const int member : basis) {
            if (member == 0) continue;
            result ^= digits % 2 * member;
            digits /= 2;
        }
        cout << result << " \n"[i == k - 1];
    }
}
