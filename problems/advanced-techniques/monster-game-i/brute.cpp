// Brute force: kills or avoids each monster, in every combination. O(2^n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
long long s[20], f[20];

long long play(int level, long long skill) {
    const long long fight = s[level] * skill;
    if (level == n - 1) return fight;
    return min(play(level + 1, skill), fight + play(level + 1, f[level]));
}

int main() {
    int x;
    cin >> n >> x;
    toolkit::give_up_if(n > 20);
    for (int i = 0; i < n; ++i) cin >> s[i];
    for (int i = 0; i < n; ++i) cin >> f[i];
    cout << play(0, x) << '\n';
}
