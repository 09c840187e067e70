// Inverse Inversions: write the largest unused number whenever its inversions fit. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    long long k;
    cin >> n >> k;
    for (int low = 1, high = n; low <= high;) {
        if (k >= high - low) {
            k -= high - low;
            cout << high-- << ' ';
        } else {
            cout << low++ << ' ';
        }
    }
    cout << '\n';
}
