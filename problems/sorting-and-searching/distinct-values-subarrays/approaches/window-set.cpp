// For each start, extends the window as far as the set of its values allows. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    set<int> window;
    long long subarrays = 0;
    for (int first = 0, end = 0; first < n; ++first) {
        while (end < n && window.insert(x[end]).second) ++end;
        subarrays += end - first;
        if (end < n) window.erase(x[first]);
    }
    cout << subarrays << '\n';
}
