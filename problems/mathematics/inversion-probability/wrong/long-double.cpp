// Lets printf round a long double.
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
    printf("%.6Lf\n", expected);
}
