// Searches from pupil 1 only, and leaves everyone out of reach in team 1.
#include <bits/stdc++.h>
using namespace std;

vector<int> friends[100'001];
int team[100'001];

bool place(int pupil, int wanted) {
    if (team[pupil] != 0) return team[pupil] == wanted;
    team[pupil] = wanted;
    for (const int other : friends[pupil]) {
        if (!place(other, 3 - wanted)) return false;
    }
    return true;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        friends[a].push_back(b);
        friends[b].push_back(a);
    }
    if (!place(1, 1)) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int pupil = 1; pupil <= n; ++pupil) cout << max(1, team[pupil]) << ' ';
}
