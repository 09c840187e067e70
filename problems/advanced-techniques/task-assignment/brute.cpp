// Brute force: tries every assignment. O(n! n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int cost[9][9];

int main() {
    int n, least = INT_MAX;
    cin >> n;
    toolkit::give_up_if(n > 9);
    for (int i = 0; i < n * n; ++i) cin >> cost[i / n][i % n];
    vector<int> task(n), best;
    iota(task.begin(), task.end(), 0);
    do {
        int total = 0;
        for (int i = 0; i < n; ++i) total += cost[i][task[i]];
        if (total < least) {
            least = total;
            best = task;
        }
    } while (next_permutation(task.begin(), task.end()));
    cout << least << '\n';
    for (int i = 0; i < n; ++i) cout << i + 1 << ' ' << best[i] + 1 << '\n';
}
