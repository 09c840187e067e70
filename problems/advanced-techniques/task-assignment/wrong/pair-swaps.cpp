// Lets two employees swap their tasks for as long as that saves anything.
#include <bits/stdc++.h>
using namespace std;

int cost[200][200], task[200];

int main() {
    int n, total = 0;
    cin >> n;
    for (int i = 0; i < n * n; ++i) cin >> cost[i / n][i % n];
    iota(task, task + n, 0);
    for (bool improved = true; exchange(improved, false);) {
        for (int a = 0; a < n; ++a) {
            for (int b = 0; b < a; ++b) {
                if (cost[a][task[b]] + cost[b][task[a]] >= cost[a][task[a]] + cost[b][task[b]])
                    continue;
                swap(task[a], task[b]);
                improved = true;
            }
        }
    }
    for (int i = 0; i < n; ++i) total += cost[i][task[i]];
    cout << total << '\n';
    for (int i = 0; i < n; ++i) cout << i + 1 << ' ' << task[i] + 1 << '\n';
}
