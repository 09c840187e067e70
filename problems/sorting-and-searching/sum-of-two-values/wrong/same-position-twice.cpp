// Stores a value before it looks for the partner, so x / 2 is paired with itself.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    map<int, int> position;
    for (int i = 1; i <= n; ++i) {
        int value;
        cin >> value;
        position.emplace(value, i);
        if (position.count(x - value)) {
            cout << i << ' ' << position[x - value] << '\n';
            return 0;
        }
    }
    cout << "IMPOSSIBLE\n";
}
