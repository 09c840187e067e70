// Tests each range against all the others. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n), y(n), contains(n), inside(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            if (i != j && x[i] <= x[j] && y[j] <= y[i]) contains[i] = inside[j] = 1;
        }
    }
    for (const auto& line : {contains, inside}) {
        for (const int flag : line) cout << flag << ' ';
        cout << '\n';
    }
}
