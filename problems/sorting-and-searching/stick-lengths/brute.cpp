// Brute force: tries every common length up to 2000, and the length of every stick.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 2000);
    vector<int> lengths(n);
    for (int& value : lengths) cin >> value;
    vector<int> targets = lengths;
    for (int target = 1; target <= 2000; ++target) targets.push_back(target);
    long long best = LLONG_MAX;
    for (const int target : targets) {
        long long cost = 0;
        for (const int length : lengths) cost += abs(length - target);
        best = min(best, cost);
    }
    cout << best << '\n';
}
