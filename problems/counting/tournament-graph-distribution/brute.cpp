// Brute force: finds what each vertex reaches in every tournament. Two vertices share a component
// exactly if they reach the same set.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 6);
    vector<int> total(n + 1);
    for (int directions = 0; directions < 1 << n * (n - 1) / 2; ++directions) {
        vector<int> reach(n);
        for (int a = 0, edge = 0; a < n; ++a) {
            reach[a] |= 1 << a;
            for (int b = 0; b < a; ++b, ++edge) {
                if (directions >> edge & 1) {
                    reach[a] |= 1 << b;
                } else {
                    reach[b] |= 1 << a;
                }
            }
        }
        for (int via = 0; via < n; ++via) {
            for (int& from : reach) {
                if (from >> via & 1) from |= reach[via];
            }
        }
        ++total[set<int>(reach.begin(), reach.end()).size()];
    }
    for (int k = 1; k <= n; ++k) cout << total[k] << '\n';
}
