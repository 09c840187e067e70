// Too slow: sorts the coins of each range. O(q n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int a, b; cin >> a >> b;) {
        vector<int> coins(x.begin() + a - 1, x.begin() + b);
        sort(coins.begin(), coins.end());
        long long missing = 1;
        for (const int coin : coins) {
            if (coin <= missing) missing += coin;
        }
        cout << missing << '\n';
    }
}
