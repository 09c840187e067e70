// Starts with n zeros, and adds a 1 whenever that makes a new word, or else a 0. O(2^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<bool> seen(1 << n);
    cout << string(n, '0');
    for (int word = 0, count = 1; count < 1 << n; ++count) {
        seen[word] = true;
        word = 2 * word % (1 << n);
        if (!seen[word + 1]) ++word;
        cout << word % 2;
    }
    cout << '\n';
}
