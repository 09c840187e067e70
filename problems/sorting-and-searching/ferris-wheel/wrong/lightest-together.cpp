// Pairs neighbours in sorted order, which wastes the light children on each other.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> weights(n);
    for (int& value : weights) cin >> value;
    sort(weights.begin(), weights.end());
    int gondolas = 0;
    for (int i = 0; i < n; ++i, ++gondolas) {
        if (i + 1 < n && weights[i] + weights[i + 1] <= x) ++i;
    }
    cout << gondolas << '\n';
}
