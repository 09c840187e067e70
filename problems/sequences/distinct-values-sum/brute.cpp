// Brute force: puts every subarray into a set.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 150);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    size_t sum = 0;
    for (int l = 0; l < n; ++l) {
        for (int r = l + 1; r <= n; ++r) sum += set<int>(x.begin() + l, x.begin() + r).size();
    }
    cout << sum << '\n';
}
