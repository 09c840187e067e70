// Takes whatever is very near a tie for a tie.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> r(n);
    for (int& range : r) cin >> range;
    long double expected = 0;
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < j; ++i) {
            int inverted = 0;
            for (int x = 1; x <= r[i]; ++x) inverted += min(x - 1, r[j]);
            expected += 1.0L * inverted / (r[i] * r[j]);
        }
    }
    long long millionths = expected * 1e6;
    const long double excess = expected * 1e6 - millionths - 0.5;
    if (abs(excess) < 1e-6 ? millionths % 2 == 1 : excess > 0) ++millionths;
    printf("%.6f\n", millionths / 1e6);
}
