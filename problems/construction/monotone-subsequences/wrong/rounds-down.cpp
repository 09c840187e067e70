// Does not count the last, shorter block.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int tests;
    cin >> tests;
    while (tests--) {
        int n, k;
        cin >> n >> k;
        if (n / k > k) {
            cout << "IMPOSSIBLE\n";
            continue;
        }
        for (int done = 0; done < n; done += k) {
            for (int number = min(done + k, n); number > done; --number) cout << number << ' ';
        }
        cout << '\n';
    }
}
