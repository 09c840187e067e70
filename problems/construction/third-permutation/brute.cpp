// Brute force: tries every permutation.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 9);
    vector<int> a(n), b(n), c(n);
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    iota(c.begin(), c.end(), 1);
    do {
        bool fits = true;
        for (int i = 0; i < n; ++i) fits = fits && c[i] != a[i] && c[i] != b[i];
        if (!fits) continue;
        for (const int value : c) cout << value << ' ';
        cout << '\n';
        return 0;
    } while (next_permutation(c.begin(), c.end()));
    cout << "IMPOSSIBLE\n";
}
