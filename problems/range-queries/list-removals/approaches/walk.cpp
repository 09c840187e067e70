// Too slow: counts the remaining elements from the start each time. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> x(n), present(n, 1);
    for (int& value : x) cin >> value;
    for (int p; cin >> p;) {
        int at = -1;
        while (p > 0) p -= present[++at];
        present[at] = 0;
        cout << x[at] << ' ';
    }
    cout << '\n';
}
