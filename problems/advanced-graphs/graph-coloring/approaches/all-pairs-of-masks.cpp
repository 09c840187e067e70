// Tries every mask as the last colour class of every set, not just its subsets. O(4^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    const int all = (1 << n) - 1;
    vector<bool> independent(all + 1, true);
    while (m--) {
        int a, b;
        cin >> a >> b;
        const int ends = 1 << (a - 1) | 1 << (b - 1);
        for (int set = 0; set <= all; ++set) {
            if ((set & ends) == ends) independent[set] = false;
        }
    }
    vector<int> fewest(all + 1, n + 1), last_class(all + 1);
    fewest[0] = 0;
    for (int set = 1; set <= all; ++set) {
        for (int part = 1; part <= all; ++part) {
            if (independent[part] && (part & set) == part && fewest[set ^ part] + 1 < fewest[set]) {
                fewest[set] = fewest[set ^ part] + 1;
                last_class[set] = part;
            }
        }
    }
    cout << fewest[all] << '\n';
    for (int vertex = 0; vertex < n; ++vertex) {
        int set = all;
        while (!(last_class[set] >> vertex & 1)) set ^= last_class[set];
        cout << fewest[set] << ' ';
    }
    cout << '\n';
}
