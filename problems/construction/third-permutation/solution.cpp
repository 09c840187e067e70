// Third Permutation: join the cycles of a -> b into one ring, and go two places on from a. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n == 2) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    vector<int> a(n), arrow(n + 1);
    for (int& value : a) cin >> value;
    for (const int value : a) cin >> arrow[value];
    vector<int> ring, place(n + 1, -1);
    for (const int start : a) {
        for (int value = start; place[value] == -1; value = arrow[value]) {
            place[value] = ring.size();
            ring.push_back(value);
        }
    }
    for (const int value : a) cout << ring[(place[value] + 2) % n] << ' ';
    cout << '\n';
}
