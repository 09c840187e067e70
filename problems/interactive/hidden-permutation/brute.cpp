// Brute force: compares every pair. A value is one more than the number of smaller values.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n * (n - 1) / 2 > 10'000);
    vector<int> a(n, 1);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            cout << "? " << i + 1 << ' ' << j + 1 << endl;
            string reply;
            cin >> reply;
            ++a[reply == "YES" ? j : i];
        }
    }
    cout << '!';
    for (const int value : a) cout << ' ' << value;
    cout << endl;
}
