// The first round splits one pair after another off each longer cycle, working away from its
// start in both directions. The second sorts the pairs. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n + 1), place(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        place[x[i]] = i;
    }
    vector<pair<int, int>> first, second;
    for (int start = 1; start <= n; ++start) {
        for (int i = start; x[x[i]] != i;) {
            const int ahead = x[i], behind = place[i];
            first.emplace_back(ahead, behind);
            swap(x[ahead], x[behind]);
            place[x[ahead]] = ahead;
            place[x[behind]] = behind;
            i = behind;
        }
    }
    for (int i = 1; i <= n; ++i) {
        if (x[i] > i) second.emplace_back(i, x[i]);
    }
    cout << !first.empty() + !second.empty() << '\n';
    for (const auto& exchanges : {first, second}) {
        if (!exchanges.empty()) cout << exchanges.size() << '\n';
        for (const auto& [i, j] : exchanges) cout << i << ' ' << j << '\n';
    }
}
