// Apartments: match the smallest wish with the smallest apartment that fits. O(n log n + m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> wishes(n);
    for (int& value : wishes) cin >> value;
    vector<int> sizes(m);
    for (int& value : sizes) cin >> value;
    sort(wishes.begin(), wishes.end());
    sort(sizes.begin(), sizes.end());
    int matched = 0;
    for (int i = 0, j = 0; i < n && j < m;) {
        if (sizes[j] < wishes[i] - k) {
            ++j;
        } else if (sizes[j] > wishes[i] + k) {
            ++i;
        } else {
            ++matched;
            ++i;
            ++j;
        }
    }
    cout << matched << '\n';
}
