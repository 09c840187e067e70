// Either extends the best subarray so far or starts afresh.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int ending_here = 0, best = 0;
    for (const int value : x) {
        ending_here = max(value, ending_here ^ value);
        best = max(best, ending_here);
    }
    cout << best << '\n';
}
