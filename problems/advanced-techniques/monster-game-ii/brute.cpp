// Brute force: plays the game for every set of kills that includes the last monster. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 20);
    vector<long long> s(n), f(n);
    for (long long& value : s) cin >> value;
    for (long long& value : f) cin >> value;
    long long best = LLONG_MAX;
    for (int kills = 1 << (n - 1); kills < 1 << n; ++kills) {
        long long time = 0, skill = x;
        for (int i = 0; i < n; ++i) {
            if (!(kills >> i & 1)) continue;
            time += s[i] * skill;
            skill = f[i];
        }
        best = min(best, time);
    }
    cout << best << '\n';
}
