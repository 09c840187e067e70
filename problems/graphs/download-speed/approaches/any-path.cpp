// Augments along whichever path a depth-first search finds (Ford-Fulkerson). O(m) for each unit.
#include <bits/stdc++.h>
using namespace std;

int n;
vector<int> leaving[501], target, room;
bitset<501> seen;

int augment(int v, int most) {
    if (v == n) return most;
    seen[v] = true;
    for (const int i : leaving[v]) {
        if (room[i] == 0 || seen[target[i]]) continue;
        if (const int amount = augment(target[i], min(most, room[i]))) {
            room[i] -= amount;
            room[i ^ 1] += amount;
            return amount;
        }
    }
    return 0;
}

int main() {
    int m;
    cin >> n >> m;
    for (int i = 0; i < m; ++i) {
        int a, b, capacity;
        cin >> a >> b >> capacity;
        leaving[a].push_back(2 * i), target.push_back(b), room.push_back(capacity);
        leaving[b].push_back(2 * i + 1), target.push_back(a), room.push_back(0);
    }
    long long total = 0;
    for (int amount = 1; amount > 0; seen.reset()) {
        amount = augment(1, INT_MAX);
        total += amount;
    }
    cout << total << '\n';
}
