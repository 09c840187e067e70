// Brute force: tests every choice of positions.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, count = 0;
    cin >> n;
    toolkit::give_up_if(n > 18);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int chosen = 1; chosen < 1 << n; ++chosen) {
        bool increasing = true;
        for (int i = 0, previous = 0; i < n && increasing; ++i) {
            if (chosen >> i & 1) increasing = exchange(previous, x[i]) < x[i];
        }
        count += increasing;
    }
    cout << count << '\n';
}
