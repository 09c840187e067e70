// Brute force: plays the rounds. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 3000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int rounds = 0;
    for (int needed = 1; needed <= n; ++rounds) {
        for (const int value : x) needed += value == needed;
    }
    cout << rounds << '\n';
}
