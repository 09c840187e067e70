// Binary search for the number of pairs: p pairs are possible if the 2p lightest children pair up
// from the outside in. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> weights(n);
    for (int& value : weights) cin >> value;
    sort(weights.begin(), weights.end());
    int possible = 0, impossible = n / 2 + 1;
    while (impossible - possible > 1) {
        const int pairs = (possible + impossible) / 2;
        bool fits = true;
        for (int i = 0; i < pairs; ++i) fits &= weights[i] + weights[2 * pairs - 1 - i] <= x;
        (fits ? possible : impossible) = pairs;
    }
    cout << n - possible << '\n';
}
