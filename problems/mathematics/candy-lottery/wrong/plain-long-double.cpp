// Lets printf round a long double.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    long double expected = 0;
    for (int i = 1; i <= k; ++i) {
        expected += i * (pow(1.0L * i / k, n) - pow(1.0L * (i - 1) / k, n));
    }
    printf("%.6Lf\n", expected);
}
