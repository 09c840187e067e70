// Building Teams: a depth-first search that gives friends opposite teams. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> friends;
vector<int> team;  // 0 until chosen

bool place(int pupil, int wanted) {
    if (team[pupil] != 0) return team[pupil] == wanted;
    team[pupil] = wanted;
    for (const int other : friends[pupil]) {
        if (!place(other, 3 - wanted)) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    friends.resize(n + 1);
    team.resize(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        friends[a].push_back(b);
        friends[b].push_back(a);
    }
    for (int pupil = 1; pupil <= n; ++pupil) {
        if (team[pupil] == 0 && !place(pupil, 1)) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (int pupil = 1; pupil <= n; ++pupil) cout << team[pupil] << (pupil == n ? '\n' : ' ');
}
