// Looks for each value's partner among the earlier values. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    map<int, int> position;
    for (int i = 1; i <= n; ++i) {
        int value;
        cin >> value;
        if (const auto partner = position.find(x - value); partner != position.end()) {
            cout << i << ' ' << partner->second << '\n';
            return 0;
        }
        position[value] = i;
    }
    cout << "IMPOSSIBLE\n";
}
