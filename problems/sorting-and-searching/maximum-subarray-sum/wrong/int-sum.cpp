// Keeps the sums in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int ending = 0, best = INT_MIN;
    for (const int value : x) {
        ending = max(value, ending + value);
        best = max(best, ending);
    }
    cout << best << '\n';
}
