// Nearest Smaller Values: keep a stack of positions whose values increase. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> x(n + 1), candidates{0};  // x[0] = 0 is below every value
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        while (x[candidates.back()] >= x[i]) candidates.pop_back();
        cout << candidates.back() << (i < n ? ' ' : '\n');
        candidates.push_back(i);
    }
}
