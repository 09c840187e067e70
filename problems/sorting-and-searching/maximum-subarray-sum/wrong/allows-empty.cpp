// Counts the empty subarray, and so never answers below 0.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long ending = 0, best = 0;
    for (const int value : x) {
        ending = max(0LL, ending + value);
        best = max(best, ending);
    }
    cout << best << '\n';
}
