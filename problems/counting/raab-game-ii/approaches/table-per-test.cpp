// Runs the recurrence from the start for every test. O(t n^2).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    const rt::Binomial<Mod> table(5000);
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        vector<Mod> above(b + 1);
        above[0] = 1;
        for (int i = 1; i <= a; ++i) {
            vector<Mod> row(b + 1);
            for (int j = 1; j <= b; ++j)
                row[j] = row[j - 1] * i + above[j] * j + above[j - 1] * (i + j - 1);
            above.swap(row);
        }
        cout << (table.factorial(n) * table.choose(n, a + b) * above[b]).value() << '\n';
    }
}
