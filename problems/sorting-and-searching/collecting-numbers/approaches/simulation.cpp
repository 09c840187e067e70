// Walks through the whole array in every round. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int rounds = 0;
    for (int needed = 1; needed <= n; ++rounds) {
        for (const int value : x) needed += value == needed;
    }
    cout << rounds << '\n';
}
