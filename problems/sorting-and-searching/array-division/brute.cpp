// Brute force: for each prefix and each exact number of parts, tries every last part. O(n^2 k).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 100);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<vector<long long>> best(k + 1, vector<long long>(n + 1, LLONG_MAX));
    best[0][0] = 0;
    for (int parts = 1; parts <= k; ++parts) {
        for (int end = 1; end <= n; ++end) {
            long long sum = 0;
            for (int first = end - 1; first >= 0; --first) {
                sum += x[first];
                best[parts][end] = min(best[parts][end], max(best[parts - 1][first], sum));
            }
        }
    }
    cout << best[k][n] << '\n';
}
