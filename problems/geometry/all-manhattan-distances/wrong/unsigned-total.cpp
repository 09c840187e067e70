// Keeps the total in 64 bits.
#include <bits/stdc++.h>
using namespace std;

unsigned long long all_differences(vector<int> values) {
    sort(values.begin(), values.end());
    unsigned long long total = 0;
    long long count = 0, sum = 0;
    for (const int value : values) {
        total += count * value - sum;
        ++count;
        sum += value;
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    cout << all_differences(x) + all_differences(y) << '\n';
}
