// Gives every planet one more than its successor, also on a cycle.
#include <bits/stdc++.h>
using namespace std;

int t[200'001], answer[200'001];
bool seen[200'001];

int solve(int x) {
    if (seen[x]) return answer[x];
    seen[x] = true;
    return answer[x] = solve(t[x]) + 1;
}

int main() {
    int n;
    cin >> n;
    for (int x = 1; x <= n; ++x) cin >> t[x];
    for (int x = 1; x <= n; ++x) cout << solve(x) << (x < n ? ' ' : '\n');
}
