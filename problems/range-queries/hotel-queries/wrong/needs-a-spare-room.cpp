// Turns a group away from a hotel that it would fill exactly.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    int leaves = 1;
    while (leaves < n) leaves *= 2;
    vector<int> most(2 * leaves);
    for (int i = 0; i < n; ++i) cin >> most[leaves + i];
    for (int v = leaves - 1; v > 0; --v) most[v] = max(most[2 * v], most[2 * v + 1]);
    while (m--) {
        int rooms, hotel = 0;
        cin >> rooms;
        if (most[1] > rooms) {
            int v = 1;
            while (v < leaves) v = most[2 * v] > rooms ? 2 * v : 2 * v + 1;
            hotel = v - leaves + 1;
            most[v] -= rooms;
            for (v /= 2; v > 0; v /= 2) most[v] = max(most[2 * v], most[2 * v + 1]);
        }
        cout << hotel << (m ? ' ' : '\n');
    }
}
