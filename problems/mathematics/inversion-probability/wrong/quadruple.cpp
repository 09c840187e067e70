// Works with 34 digits, and takes whatever is within 1e-27 of a tie for a tie.
#include <bits/stdc++.h>
using namespace std;

#ifdef __SIZEOF_FLOAT128__
using Real = __float128;
#else
using Real = long double;  // as wide on 64-bit ARM Linux
#endif

int main() {
    int n;
    cin >> n;
    vector<int> r(n);
    for (int& range : r) cin >> range;
    Real expected = 0;
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < j; ++i) {
            int inverted = 0;
            for (int x = 1; x <= r[i]; ++x) inverted += min(x - 1, r[j]);
            expected += Real(inverted) / (r[i] * r[j]);
        }
    }
    long long millionths = expected * 1e6;
    const Real excess = expected * 1e6 - millionths - 0.5;
    if (excess * excess < 1e-42 ? millionths % 2 == 1 : excess > 0) ++millionths;
    printf("%.6f\n", millionths / 1e6);
}
