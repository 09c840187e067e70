// Ferris Wheel: the heaviest child rides with the lightest, or else alone. O(n log n).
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
    for (int light = 0, heavy = n - 1; light <= heavy; --heavy) {
        if (weights[light] + weights[heavy] <= x) ++light;
        ++gondolas;
    }
    cout << gondolas << '\n';
}
