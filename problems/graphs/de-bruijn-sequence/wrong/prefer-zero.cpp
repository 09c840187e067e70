// Starts with n zeros and prefers to add a 0, which runs into a dead end.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<bool> seen(1 << n);
    cout << string(n, '0');
    for (int word = 0;;) {
        seen[word] = true;
        word = 2 * word % (1 << n);
        if (seen[word]) ++word;
        if (seen[word]) break;
        cout << word % 2;
    }
    cout << '\n';
}
