// Looks through all the counts for each window. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    vector<int> copies(n);
    for (int i = 0; i < n; ++i) {
        ++copies[x[i]];
        if (i >= k) --copies[x[i - k]];
        if (i < k - 1) continue;
        cout << sorted[max_element(copies.begin(), copies.end()) - copies.begin()]
             << " \n"[i == n - 1];
    }
}
