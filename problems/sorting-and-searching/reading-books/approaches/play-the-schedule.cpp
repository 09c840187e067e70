// One friend starts with the longest book and the other ends with it. Each waits for a book that is
// in use. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> minutes(n);
    for (int& value : minutes) cin >> value;
    sort(minutes.begin(), minutes.end());
    long long first = minutes.back(), second = 0;
    for (int i = 0; i + 1 < n; ++i) {
        second += minutes[i];
        first = max(first, second) + minutes[i];
    }
    second = max<long long>(second, minutes.back()) + minutes.back();
    cout << max(first, second) << '\n';
}
