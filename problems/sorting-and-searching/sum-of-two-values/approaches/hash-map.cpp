// As ordered-map.cpp, with a hash table. O(n^2) when the values collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    unordered_map<int, int> position;
    for (int i = 1; i <= n; ++i) {
        int value;
        cin >> value;
        if (position.count(x - value)) {
            cout << i << ' ' << position[x - value] << '\n';
            return 0;
        }
        position[value] = i;
    }
    cout << "IMPOSSIBLE\n";
}
