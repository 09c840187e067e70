// Takes the table of tails for the subsequence itself.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> a(n + 1), position(max(n, m) + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> a[i];
        position[a[i]] = i;
    }
    vector<int> tails;  // the least position that ends a common subsequence of each length
    while (m--) {
        int value;
        cin >> value;
        if (value > n) continue;
        const int i = position[value];
        const auto tail = lower_bound(tails.begin(), tails.end(), i);
        if (tail == tails.end()) {
            tails.push_back(i);
        } else {
            *tail = i;
        }
    }
    cout << tails.size() << '\n';
    for (const int i : tails) cout << a[i] << ' ';
    cout << '\n';
}
