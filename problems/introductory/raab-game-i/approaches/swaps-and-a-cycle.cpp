// Swapping two neighbouring cards gives each player a point. Once some player needs only one more,
// that player's next card is passed along over all the rounds that the other must win. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        if (a + b > n || (min(a, b) == 0 && max(a, b) > 0)) {
            cout << "NO\n";
            continue;
        }
        vector<int> first(n);
        iota(first.rbegin(), first.rend(), 1);
        vector<int> second = first;
        vector<int>& loser = a < b ? first : second;
        int round = 0;
        for (int swaps = 1; swaps < min(a, b); ++swaps, round += 2)
            swap(loser[round], loser[round + 1]);
        for (; round + 1 < a + b; ++round) swap(loser[round], loser[round + 1]);
        cout << "YES\n";
        for (const int card : first) cout << card << ' ';
        cout << '\n';
        for (const int card : second) cout << card << ' ';
        cout << '\n';
    }
}
