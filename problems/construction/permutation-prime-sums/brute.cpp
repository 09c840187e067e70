// Brute force: tries every b against a = 1, 2, ..., n.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 9);
    const set<int> primes{2, 3, 5, 7, 11, 13, 17};
    vector<int> b(n);
    iota(b.begin(), b.end(), 1);
    do {
        bool fits = true;
        for (int i = 0; i < n; ++i) fits = fits && primes.count(i + 1 + b[i]);
        if (!fits) continue;
        for (int i = 1; i <= n; ++i) cout << i << ' ';
        cout << '\n';
        for (const int value : b) cout << value << ' ';
        cout << '\n';
        return 0;
    } while (next_permutation(b.begin(), b.end()));
    cout << "IMPOSSIBLE\n";
}
