// Brute force: plays the rounds after every swap. O(n^2 m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(max(n, m) > 200);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    while (m--) {
        int a, b;
        cin >> a >> b;
        swap(x[a - 1], x[b - 1]);
        int rounds = 0;
        for (int needed = 1; needed <= n; ++rounds) {
            for (const int value : x) needed += value == needed;
        }
        cout << rounds << '\n';
    }
}
