// Too slow: each group walks along the street. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int rooms; cin >> rooms;) {
        int hotel = 1;
        while (hotel <= n && x[hotel] < rooms) ++hotel;
        if (hotel <= n) x[hotel] -= rooms;
        cout << (hotel <= n ? hotel : 0) << ' ';
    }
    cout << '\n';
}
