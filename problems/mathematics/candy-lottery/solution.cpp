// Candy Lottery: adds the chances that the maximum exceeds 0, 1, ..., k - 1. O(k). A legal input is
// either a rounding tie or at least 3e-11 from one, far more than the error.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    long double expected = 0;
    for (int i = 0; i < k; ++i) expected += 1 - pow(1.0L * i / k, n);
    const long double scaled = expected * 1e6;
    int millionths = scaled;
    const long double excess = scaled - millionths - 0.5;
    if (abs(excess) < 1e-6 ? millionths % 2 == 1 : excess > 0) ++millionths;
    printf("%.6f\n", millionths / 1e6);
}
