// Runs the two counts over every string, shortest first. O(2^L L) for an answer of length L.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int length = 1;; ++length) {
        for (long long bits = 0; bits < 1LL << length; ++bits) {
            long long a = 1, b = 1;
            for (int i = 0; i < length; ++i) {
                if (bits >> i & 1) {
                    b += a;
                } else {
                    a += b;
                }
            }
            if (a + b - 2 != n) continue;
            for (int i = 0; i < length; ++i) cout << (bits >> i & 1);
            cout << '\n';
            return 0;
        }
    }
}
