// Prints where each character goes, not where it comes from.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> source(n);  // a - 1
    for (int bit = 0; (1 << bit) < n; ++bit) {
        string question, reply;
        for (int i = 0; i < n; ++i) question += (i >> bit & 1) ? '1' : '0';
        cout << "? " << question << endl;
        if (!(cin >> reply)) return 0;
        for (int i = 0; i < n; ++i) source[i] += (reply[i] - '0') << bit;
    }
    vector<int> target(n);
    for (int i = 0; i < n; ++i) target[source[i]] = i;
    cout << '!';
    for (const int position : target) cout << ' ' << position + 1;
    cout << endl;
}
