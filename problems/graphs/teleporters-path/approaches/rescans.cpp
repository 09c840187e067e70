// Hierholzer's algorithm, but every visit goes through all the level's teleporters again. O(n m).
#include <bits/stdc++.h>
using namespace std;

vector<int> leaving[100'001], route;
int target[200'000];
bool used[200'000];

void walk(int level) {
    for (const int number : leaving[level]) {
        if (used[number]) continue;
        used[number] = true;
        walk(target[number]);
    }
    route.push_back(level);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> surplus(n + 1);
    for (int number = 0; number < m; ++number) {
        int a;
        cin >> a >> target[number];
        leaving[a].push_back(number);
        ++surplus[a], --surplus[target[number]];
    }
    --surplus[1], ++surplus[n];
    if (surplus == vector<int>(n + 1)) walk(1);
    if (static_cast<int>(route.size()) != m + 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = m; i >= 0; --i) cout << route[i] << (i > 0 ? ' ' : '\n');
}
