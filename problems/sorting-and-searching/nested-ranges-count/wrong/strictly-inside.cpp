// Compares strictly, and so misses ranges that share an end.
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
            const bool nested = x[i] < x[j] && y[j] < y[i];
            contains[i] += nested;
            inside[j] += nested;
        }
    }
    for (const auto& line : {contains, inside}) {
        for (const int count : line) cout << count << ' ';
        cout << '\n';
    }
}
