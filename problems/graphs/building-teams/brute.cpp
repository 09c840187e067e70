// Brute force: tries all 2^n splits.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 18);
    vector<pair<int, int>> friends(m);
    for (auto& [a, b] : friends) cin >> a >> b;
    for (int split = 0; split < 1 << n; ++split) {
        const auto team = [&](int pupil) { return 1 + (split >> (pupil - 1) & 1); };
        const auto apart = [&](auto two) { return team(two.first) != team(two.second); };
        if (!all_of(friends.begin(), friends.end(), apart)) continue;
        for (int pupil = 1; pupil <= n; ++pupil) cout << team(pupil) << ' ';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
