// Searches afresh for each position. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = 0; i < n; ++i) {
        int j = i - 1;
        while (j >= 0 && x[j] >= x[i]) --j;
        cout << j + 1 << ' ';
    }
    cout << '\n';
}
