// Brute force: measures from each new point to every earlier one. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5000);
    vector<long long> x(n), y(n);
    long long best = 0;
    for (int i = 0; i < n; ++i) {
        cin >> x[i] >> y[i];
        for (int j = 0; j < i; ++j) best = max(best, abs(x[i] - x[j]) + abs(y[i] - y[j]));
        cout << best << '\n';
    }
}
