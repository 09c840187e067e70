// Adds in a double, which loses the last digits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    double sum = 0;
    for (int i = 0; i < n; ++i) {
        const int j = (i + 1) % n;
        sum += x[i] * y[j] - y[i] * x[j];
    }
    cout << fixed << setprecision(0) << abs(sum) << '\n';
}
