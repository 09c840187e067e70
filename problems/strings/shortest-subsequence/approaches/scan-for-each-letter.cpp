// Solves every suffix, and finds the next copy of each letter by a scan. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string strand;
    cin >> strand;
    const int n = strand.size();
    const auto after = [&](int i, char letter) {  // n + 1 if the letter does not come again
        while (i < n && strand[i] != letter) ++i;
        return i + 1;
    };
    vector<int> length(n + 2, INT_MAX);
    length[n + 1] = 0;
    string first(n + 1, 'A');
    for (int i = n; i >= 0; --i) {
        for (const char letter : {'A', 'C', 'G', 'T'}) {
            const int offer = length[after(i, letter)] + 1;
            if (offer < length[i]) length[i] = offer, first[i] = letter;
        }
    }
    for (int i = 0; i <= n; i = after(i, first[i])) cout << first[i];
    cout << '\n';
}
