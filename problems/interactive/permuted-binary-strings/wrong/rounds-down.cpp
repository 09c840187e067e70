// Asks floor(log2 n) questions, one too few unless n is a power of two.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> source(n);  // a - 1
    for (int bit = 0; (2 << bit) <= n; ++bit) {
        string question, reply;
        for (int i = 0; i < n; ++i) question += (i >> bit & 1) ? '1' : '0';
        cout << "? " << question << endl;
        if (!(cin >> reply)) return 0;
        for (int i = 0; i < n; ++i) source[i] += (reply[i] - '0') << bit;
    }
    cout << '!';
    for (const int position : source) cout << ' ' << position + 1;
    cout << endl;
}
