// Tries every start of the last piece, for every end and number of pieces. O(k n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> x(n), best(n + 1, LLONG_MAX / 2);
    for (long long& value : x) cin >> value;
    best[0] = 0;
    while (k--) {
        for (int end = n; end > 0; --end) {
            long long sum = 0;
            for (int start = end - 1; start >= 0; --start) {
                sum += x[start];
                best[end] = min(best[end], best[start] + sum * sum);
            }
        }
    }
    cout << best[n] << '\n';
}
