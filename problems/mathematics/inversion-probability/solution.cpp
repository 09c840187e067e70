// Inversion Probability: adds the chance of each pair, exactly, in the factorial number system.
// O(n^2 + r^2).
#include <bits/stdc++.h>
using namespace std;

const int kMax = 100;

int main() {
    int n;
    cin >> n;
    vector<int> r(n);
    for (int& range : r) cin >> range;
    vector<long long> numerator(kMax + 1);  // the answer is the sum of numerator[d] / (2 d)
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < j; ++i) {
            const int a = r[i], b = r[j];
            numerator[max(a, b)] += a <= b ? a - 1 : 2 * a - b - 1;
        }
    }
    vector<long long> digit(kMax + 1);  // in halves of a millionth: the sum of digit[p] / p!
    for (int d = 1; d <= kMax; ++d) {
        long long rest = numerator[d] * 1'000'000;
        for (int p = 1; p <= d; ++p) {
            digit[p] += rest * p / d;
            rest = rest * p % d;
        }
    }
    bool left_over = false;
    for (int p = kMax; p > 1; --p) {
        digit[p - 1] += digit[p] / p;
        if (digit[p] % p != 0) left_over = true;
    }
    long long millionths = digit[1] / 2;
    if (digit[1] % 2 == 1 && (left_over || millionths % 2 == 1)) ++millionths;
    printf("%.6f\n", millionths / 1e6);
}
