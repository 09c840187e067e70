// Reads k into an int.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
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
