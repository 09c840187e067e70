// Makes the longest monotone subsequence as short as it can be, whatever k is.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    while (tests--) {
        int n, k;
        cin >> n >> k;
        if (n > k * k) {
            cout << "IMPOSSIBLE\n";
            continue;
        }
        while ((k - 1) * (k - 1) >= n) --k;
        for (int done = 0; done < n; done += k) {
            for (int number = min(done + k, n); number > done; --number) cout << number << ' ';
        }
        cout << '\n';
    }
}
