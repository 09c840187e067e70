// Brute force: goes through the subsets until a sum repeats. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    vector<int> x(n), owner(1 << n);
    for (int& value : x) cin >> value;
    for (int subset = 1; subset < 1 << n; ++subset) {
        int sum = 0;
        for (int i = 0; i < n; ++i) sum += (subset >> i & 1) * x[i];
        const int other = exchange(owner[sum], subset);
        if (other == 0) continue;
        for (const unsigned part : {subset & ~other, other & ~subset}) {
            cout << popcount(part) << '\n';
            for (int i = 0; i < n; ++i)
                if (part >> i & 1) cout << x[i] << ' ';
            cout << '\n';
        }
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
