// Gives pupils 1 to n in turn the first team that holds none of their friends.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> earlier(n + 1);
    for (int a, b; cin >> a >> b;) earlier[max(a, b)].push_back(min(a, b));
    vector<int> team(n + 1);
    for (int pupil = 1; pupil <= n; ++pupil) {
        bool taken[3] = {};
        for (const int other : earlier[pupil]) taken[team[other]] = true;
        if (taken[1] && taken[2]) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        team[pupil] = taken[1] ? 2 : 1;
    }
    for (int pupil = 1; pupil <= n; ++pupil) cout << team[pupil] << ' ';
}
