// Writes k increasing runs: the numbers from k in steps of k, then those from k - 1, and so on.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, k;
        cin >> n >> k;
        string line;
        int longest_run = 0;
        for (int first = k; first >= 1; --first) {
            int run = 0;
            for (int number = first; number <= n; number += k, ++run)
                line += to_string(number) + ' ';
            longest_run = max(longest_run, run);
        }
        cout << (longest_run > k ? "IMPOSSIBLE" : line) << '\n';
    }
}
