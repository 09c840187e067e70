// Distinct Values Subarrays II: for each end, the longest window with at most k values. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x, copies(n);
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    long long subarrays = 0;
    for (int first = 0, last = 0, different = 0; last < n; ++last) {
        if (copies[x[last]]++ == 0) ++different;
        for (; different > k; ++first) {
            if (--copies[x[first]] == 0) --different;
        }
        subarrays += last - first + 1;
    }
    cout << subarrays << '\n';
}
