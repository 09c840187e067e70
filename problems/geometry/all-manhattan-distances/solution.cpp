// All Manhattan Distances: sort each coordinate by itself, and use prefix sums. O(n log n).
#include <bits/stdc++.h>
using namespace std;

__int128_t all_differences(vector<int> values) {
    sort(values.begin(), values.end());
    __int128_t total = 0;
    long long count = 0, sum = 0;
    for (const int value : values) {
        total += count * value - sum;
        ++count;
        sum += value;
    }
    return total;
}

void print(__int128_t number) {
    if (number >= 10) print(number / 10);
    cout << static_cast<int>(number % 10);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    print(all_differences(x) + all_differences(y));
    cout << '\n';
}
