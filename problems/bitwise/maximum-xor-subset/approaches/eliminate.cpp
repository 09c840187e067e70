// Clears one bit after another from the whole array. O(30 n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int best = 0;
    for (int bit = 1 << 29; bit > 0; bit /= 2) {
        const int pivot = *max_element(x.begin(), x.end());
        if (pivot < bit) continue;
        if ((best & bit) == 0) best ^= pivot;
        for (int& value : x) value ^= value & bit ? pivot : 0;
    }
    cout << best << '\n';
}
