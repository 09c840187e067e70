// From the heaviest down, each child searches for the heaviest free partner who fits. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> weights(n);
    for (int& value : weights) cin >> value;
    sort(weights.rbegin(), weights.rend());
    vector<bool> seated(n);
    int gondolas = 0;
    for (int i = 0; i < n; ++i) {
        if (seated[i]) continue;
        ++gondolas;
        int j = i + 1;
        while (j < n && (seated[j] || weights[i] + weights[j] > x)) ++j;
        if (j < n) seated[j] = true;
    }
    cout << gondolas << '\n';
}
