// Lets printf round a double.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    double expected = 0;
    for (int i = 1; i <= k; ++i) {
        expected += i * (pow(1.0 * i / k, n) - pow(1.0 * (i - 1) / k, n));
    }
    printf("%.6f\n", expected);
}
